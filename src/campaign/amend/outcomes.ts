import { isDown } from '../../base/down.ts';
import { same } from '../history.ts';
import type { CampaignEvent, Revision } from '../state.ts';
import { entered, isWound } from '../wounds.ts';

type Revised = Extract<CampaignEvent, { type: 'revised' }>;
type Fact = Revised['was'][number];

/** What a player would say happened. Hit points left, and the sums behind a roll, are not part of it. */
function gistOf(event: Fact): unknown {
  if (isWound(event)) return [event.type, event.id, isDown(event.hp)];
  if (event.type === 'turn') {
    const { casterLevel, doubled, missiles, damage, healing } = event.result.effect ?? {};
    return [event.id, event.result.outcome, casterLevel, doubled, missiles, damage, healing];
  }
  if (event.type === 'attack') return [event.id, event.target.id, event.roll, event.hits];
  if (event.type === 'save') return [event.type, event.id, event.saved];
  if (event.type === 'applied') return [event.id, event.spell, event.targets.map(({ id }) => id)];
  return event.type === 'added' || event.type === 'removed' ? [event.type, event.id] : event;
}

const isFact = (event: CampaignEvent): event is Fact =>
  !['amended', 'milder', 'revised', 'unused', 'note', 'real-dice'].includes(event.type);

function lackedBy(others: readonly Fact[], facts: readonly Fact[]): Fact[] {
  const gists = others.map(gistOf);
  return facts.filter((fact) => {
    const gist = gistOf(fact);
    const twin = gists.findIndex((each) => same(each, gist));
    if (twin >= 0) gists.splice(twin, 1);
    return twin < 0;
  });
}

/** How a step's outcomes changed, if they did. */
export function changesIn(step: number, before: readonly CampaignEvent[], after: readonly CampaignEvent[]): Revised[] {
  // Whom a spell takes tells whom it passes over.
  const toldOf = (events: readonly CampaignEvent[]) =>
    events.filter(isFact).filter(({ type }) => type !== 'passed-over');
  const [old, fresh] = [toldOf(before), toldOf(after)];
  const [was, now] = [lackedBy(fresh, old), lackedBy(old, fresh)];
  return was.length + now.length > 0 ? [{ type: 'revised', step, was, now }] : [];
}

function isToldAlike(old: CampaignEvent, fresh: CampaignEvent | undefined): boolean {
  if (!isWound(old) || fresh?.type !== old.type) return same(old, fresh);
  return old.id === fresh.id && entered(old) === entered(fresh) && isDown(old.hp) === isDown(fresh.hp);
}

/** Whether nothing differs but the hit points that were left, which every later step of a long campaign may share. */
export function isUnchanged(old: Revision, fresh: Revision): boolean {
  const [before, after] = [old.events.filter(isFact), fresh.events.filter(isFact)];
  return (
    before.length === after.length &&
    before.every((event, i) => isToldAlike(event, after[i])) &&
    old.answers.length === fresh.answers.length &&
    same(old.made, fresh.made)
  );
}
