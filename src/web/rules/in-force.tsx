import { useState } from 'preact/hooks';
import { counted } from '../../base/text.ts';
import { namedRules, parentOf } from '../../formats/index.ts';
import { switchesOf } from '../../formats/rule-edits.ts';
import { nearestShipped, shippedName } from '../../formats/rule-parents.ts';
import { chartsOf, optionsInUse, type RuleSet } from '../../index.ts';
import type { OptionName } from '../../rules/options.ts';
import { FoldedPanel } from '../parts/fold.tsx';
import { RuleSetSelect } from '../parts/rule-set-select.tsx';
import { takeStep } from '../state/actions.tsx';
import { attempt } from '../state/attempt.ts';
import { withOption } from '../state/changed-rules.ts';
import { ownFileOf, ownSets, rulesInForce } from '../state/own-files.ts';
import { isWide } from '../state/wide.ts';
import { Changes } from './changes.tsx';
import { Example } from './example.tsx';
import { OwnList } from './own-list.tsx';
import { putInForce } from './put-in-force.ts';
import { Switches } from './switches.tsx';
import { Turn } from './turn.tsx';

function Chooser({ rules }: { rules: RuleSet }) {
  const own = ownSets();
  const chosen = shippedName(rules) ?? `own${ownFileOf(rules)?.id ?? ' none'}`;
  const choose = (key: string) =>
    key !== chosen && attempt(() => putInForce(own.find(({ id }) => `own${id}` === key)?.rules ?? namedRules(key)));
  return (
    <div class="chooser">
      <RuleSetSelect
        label="Rule set"
        value={chosen}
        onChoose={choose}
        first={chosen === 'own none' ? [[chosen, rules.name]] : []}
        own={own.map(({ id, label }) => [`own${id}`, `${label} (yours)`])}
      />
      <a class="button" href="#rules?edit">
        Change these rules
      </a>
    </div>
  );
}

const Charts = ({ rules }: { rules: RuleSet }) => (
  <div class="charts">
    {chartsOf(rules).map(({ title, notes, rows }) => (
      <section key={title} class="chart">
        <h3>{title}</h3>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {rows.length > 0 && (
          <table>
            <tbody>
              {rows.map(([label, text]) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{text}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    ))}
  </div>
);

export function InForce() {
  const rules = rulesInForce();
  const file = ownFileOf(rules);
  const parent = shippedName(rules) ? undefined : ((file && parentOf(file.report)) ?? nearestShipped(rules));
  const [casterClass, setClass] = useState('');
  const switches = optionsInUse(rules);
  const flip = (option: OptionName, value: string | boolean) =>
    attempt(() => takeStep({ type: 'rules', rules: withOption(rules, option, value) }));
  return (
    <>
      <div class="toolbar">
        <h2>Rules in force</h2>
        <Chooser rules={rules} />
      </div>
      <div class="split even">
        <section class="panel" aria-label="How a turn goes">
          <h3>How a turn goes</h3>
          {rules.data.description && <p class="fine">{rules.data.description}</p>}
          <Turn rules={rules} onClass={setClass} />
        </section>
        <div class="parts">
          <FoldedPanel title="An example" note="one turn, rolled" startsOpen={isWide.peek()}>
            <Example rules={rules} casterClass={rules.findClass(casterClass)} />
          </FoldedPanel>
          <FoldedPanel title="Switches" note={`${counted(switches.length, 'ruling')} to change`}>
            <Switches names={switches} options={switchesOf(rules.data)} onSwitch={flip} />
          </FoldedPanel>
          {parent && <Changes rules={rules} parent={parent} ifNone="Only the name." />}
          <OwnList />
          <FoldedPanel title="Every chart" note="costs, lists and the rest">
            <Charts rules={rules} />
          </FoldedPanel>
          <p class="fine">
            The casting roll is Jeff Rients's "hybrid Chainmail/DCC spellcasting" (Jeff's Gameblog, 2012), with ideas
            from its readers. Combat Casting is a BECMI house rule whose author we do not know. Where they are silent,
            the rulings are ours. Not affiliated with the games' publishers.
          </p>
        </div>
      </div>
    </>
  );
}
