import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { formatArmour } from '../../base/armour.ts';
import { orError, RolltocastError } from '../../base/errors.ts';
import { type OddsInput, odds } from '../../odds/of-input.ts';
import { seenQuestion } from '../../players/questions.ts';
import { seenRoll } from '../../players/rolls.ts';
import type { OwnMagic, PlayerView, SeenRoll } from '../../players/shape.ts';
import { readRules, storedRules } from '../../rules/rule-set.ts';
import { interview } from '../../turn/asking/interview.ts';
import { cast } from '../../turn/cast.ts';
import { dangerLine, oddsAndRisks } from '../../wording/chances.ts';
import { dialog } from '../parts/dialog.tsx';
import { Form, Select, Text, useValues, type Values } from '../parts/form.tsx';
import { AsItStands } from './as-it-stands.tsx';
import { Asking, OwnDiceSwitch, ownDice } from './asking.tsx';
import { Moment } from './moment.tsx';

// Quick roll and Odds for a player's own character. They need no referee, and change nothing at the table.

interface Props {
  readonly name: string;
  readonly magic: OwnMagic;
  readonly view: PlayerView;
}

type Labelled = [label: string, spell: OddsInput];

/** The spells to hand, and then any spell of each level. */
const castings = ({ spells, anySpell }: OwnMagic): Labelled[] => [
  ...spells.map(
    ({ spell, spellLevel, source, set }): Labelled => [
      source === 'memory' ? spell : `${spell} (${source.replace('-', ' ')})`,
      { spell, spellLevel, source, set },
    ],
  ),
  ...anySpell.map((any): Labelled => [`Any of level ${any.spellLevel}`, any]),
];

function inputOf({ magic, view: { rules } }: Props, spell: OddsInput | undefined, { damage, attacks }: Values) {
  return {
    ...magic.caster,
    ...spell,
    rules: rules.file ? storedRules(rules.file) : readRules(rules.name),
    ...(damage?.trim() && { damage }),
    ...(attacks?.trim() && { attacks, ac: magic.ac === null ? undefined : formatArmour(magic.ac) }),
  };
}

function chancesOf(input: ReturnType<typeof inputOf>): string {
  const found = orError(() => odds(input));
  if (found instanceof RolltocastError) return found.message;
  return `${oddsAndRisks(found, input.rules.of(input.class))}. ${dangerLine(found)}`;
}

/** These count the sheet, and of its conditions only what they do to armour class in melee. */
function LeftOut({ name, view }: Props) {
  const { conditions = [] } = view.party.find((each) => each.name === name) ?? {};
  return conditions.length === 0 ? null : (
    <p class="fine">Not counted, but for your AC in melee: {conditions.join('; ')}.</p>
  );
}

const DAMAGE = { name: 'damage', label: 'Damage this round', hint: '10, or 4, 1d6' };

function QuickRoll(props: Props) {
  const form = useValues({});
  const [roll, setRoll] = useState<SeenRoll>();
  const [asking, setAsking] = useState<Parameters<typeof Asking>[0]>();
  const all = castings(props.magic);
  const [label = '', spell] = all.find(([each]) => each === form.values.spell) ?? all[0] ?? [];
  const input = inputOf(props, spell, form.values);
  async function submit() {
    setRoll(undefined);
    const result = await interview(
      (ask) => cast(input, { ask }),
      async (asked, { problem }) => {
        const question = seenQuestion(asked, props.name);
        if (!question) return undefined;
        return (await new Promise<string | null>((answer) => setAsking({ question, problem, answer }))) ?? undefined;
      },
      ownDice.value === 'real',
    ).finally(() => setAsking(undefined));
    setRoll(seenRoll('', result, true));
  }
  return (
    <div class="menu">
      {asking && <Asking key={asking.question.title} {...asking} />}
      <div hidden={Boolean(asking)}>
        <Form action="Roll" onSubmit={submit}>
          {roll && <Moment roll={roll} />}
          <div class="fields">
            <Select
              form={{ ...form, values: { spell: label } }}
              name="spell"
              label="Spell"
              choices={all.map(([each]) => [each, each])}
            />
            <Text form={form} {...DAMAGE} />
          </div>
          <OwnDiceSwitch />
          <p>{chancesOf(input)}</p>
          <LeftOut {...props} />
          <p class="fine">Nothing is spent, and the referee is not told.</p>
        </Form>
      </div>
    </div>
  );
}

function Odds(props: Props) {
  const form = useValues({});
  return (
    <div class="menu">
      <div class="fields">
        <Text form={form} {...DAMAGE} />
        <Text form={form} name="attacks" label="Or attacks each round" hint="3 x 1d6 thac0 19" />
      </div>
      <LeftOut {...props} />
      <ul class="held">
        {castings(props.magic).map(([label, spell]) => (
          <li key={label}>
            <p>
              <b dir="auto">{label}</b> <small>{chancesOf(inputOf(props, spell, form.values))}</small>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

const showing = (title: string, Body: FunctionComponent<Props>) => (name: string) =>
  dialog(`${name}: ${title}`, () => (
    <AsItStands name={name}>{({ magic }, view) => magic && <Body name={name} magic={magic} view={view} />}</AsItStands>
  ));

export const showQuickRoll = showing('quick roll', QuickRoll);
export const showOdds = showing('odds', Odds);
