import { SOURCES, type Source } from '../../base/game.ts';
import { copiesWords, quote } from '../../base/text.ts';
import { NUMBERS, parseWhole } from '../../base/values.ts';
import type { Offer, OwnCharacter, OwnMagic, SeenSpell } from '../../players/shape.ts';
import { dialog } from '../parts/dialog.tsx';
import { Form, Select, Text, Tick, useValues, type Values } from '../parts/form.tsx';
import { NumberStepper, Stepper } from '../parts/stepper.tsx';
import { AsItStands } from './as-it-stands.tsx';
import { type Send, unlessRefused } from './sending.tsx';

const FROM: Readonly<Record<Source, string>> = {
  memory: 'Memory',
  scroll: 'A scroll',
  'damaged-scroll': 'A damaged scroll',
  book: 'A spell book',
};

export function offerOf<What extends Offer['what']>({ offers }: OwnCharacter, what: What) {
  return offers.find((offer): offer is Offer & { what: What } => offer.what === what);
}

/** Undefined for a blank. */
function wholeIn(values: Values, name: string): number | undefined {
  const typed = values[name]?.trim();
  const value = typed ? parseWhole(typed) : undefined;
  if (typed && value === undefined) throw new Error(`${quote(typed)} is not a whole number.`);
  return value;
}

interface Props {
  readonly own: OwnCharacter;
  readonly magic: OwnMagic;
  readonly send: Send;
}

function Casting({ own, magic, send, first, close }: Props & { first?: SeenSpell | undefined; close: () => void }) {
  const form = useValues(first ? { spell: first.spell, source: first.source } : {});
  const { values } = form;
  const { extras, spells } = magic;
  const source = (values.source || 'memory') as Source;
  const known = spells.find((each) => each.spell === values.spell && each.source === source);
  const isAtLeisure = offerOf(own, 'cast') !== undefined;
  async function submit() {
    const spell = values.spell?.trim();
    if (!spell) throw new Error('Name the spell.');
    const set = extras.set.map(({ name }) => [name, wholeIn(values, `set.${name}`)] as const);
    await unlessRefused(
      send(spell, {
        ...{ type: isAtLeisure && !values.fight ? 'cast' : 'declare', name: own.name, spell, source },
        with: extras.with.flatMap(({ name }) => (values[`with.${name}`] ? name : [])),
        bonus: wholeIn(values, 'bonus'),
        ownBlood: wholeIn(values, 'ownBlood'),
        uncertain: Boolean(values.uncertain),
        set: Object.fromEntries(set.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]))),
      }),
    );
    close();
  }
  return (
    <Form action={isAtLeisure && !values.fight ? 'Cast' : 'Declare'} onSubmit={submit}>
      {known?.chance && <p>{known.chance.line}, before anything that you add here.</p>}
      <div class="fields">
        {extras.set.map(({ name, label }) => (
          <NumberStepper
            key={name}
            form={form}
            name={`set.${name}`}
            label={label}
            limits={NUMBERS.counter}
            hint="usual"
          />
        ))}
        {!first && (
          <>
            <Text form={form} name="spell" label="Spell" suggestions={[...new Set(spells.map(({ spell }) => spell))]} />
            <Select form={form} name="source" label="Cast from" choices={SOURCES.map((each) => [each, FROM[each]])} />
          </>
        )}
        {extras.bonus && <Stepper form={form} name="bonus" label="Other bonus" />}
        {extras.ownBlood && <Stepper form={form} name="ownBlood" label="Own blood, in hp" />}
        <div class="ticks">
          {extras.with.map(({ name, label }) => (
            <Tick key={name} form={form} name={`with.${name}`} label={label} />
          ))}
          {extras.uncertain && <Tick form={form} name="uncertain" label="Uncertain: roll for it" />}
          {isAtLeisure && <Tick form={form} name="fight" label="It starts a fight" />}
        </div>
      </div>
      <p class="fine">
        A bonus, own blood, a book or a scroll that is not on your sheet goes to the referee to accept.
      </p>
    </Form>
  );
}

/** One tap declares a spell, since that can be cancelled. A cast cannot, so it takes two. */
export function Spells({ own, magic, send }: Props) {
  const offer = offerOf(own, 'declare');
  const showCasting = (first?: SeenSpell) =>
    dialog(first?.spell ?? `${own.name}: a spell`, (close) => (
      <AsItStands name={own.name}>
        {(now) => <Casting own={now} magic={now.magic ?? magic} send={send} first={first} close={close} />}
      </AsItStands>
    ));
  function choose(choice: SeenSpell) {
    const { spell, source } = choice;
    if (offerOf(own, 'cast') || magic.extras.set.length > 0) showCasting(choice);
    else send(spell, { type: 'declare', name: own.name, spell, source });
  }
  return (
    <section class="deed" aria-label="Spells">
      <div class="own-spells">
        {magic.spells
          .filter(({ source }) => source !== 'book')
          .map((choice) => (
            <button
              key={`${choice.source} ${choice.spell}`}
              type="button"
              disabled={!offer}
              onClick={() => choose(choice)}
            >
              <span>
                <bdi>{copiesWords(choice.spell, choice.left ?? 1)}</bdi>
                <small>
                  {[choice.source !== 'memory' && FROM[choice.source], choice.worth].filter(Boolean).join(', ')}
                </small>
              </span>
              <b>{choice.chance?.percent}</b>
            </button>
          ))}
        {offer && (
          <button type="button" class="other" onClick={() => showCasting()}>
            Bonus or other…
          </button>
        )}
      </div>
      <p class="fine">
        {[...magic.reserves, ...magic.gone].map((words) => `${words}. `)}
        {magic.spells.some(({ chance }) => chance) && magic.counts}
        {offer?.late && ' The round is under way, so a spell now needs the referee to accept it.'}
      </p>
    </section>
  );
}
