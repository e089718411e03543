import { useState } from 'preact/hooks';
import { listed } from '../../base/text.ts';
import { type Chart, howATurnGoes, type RuleSet, type TurnStage } from '../../index.ts';
import { Select } from '../parts/form.tsx';

export const RowChart = ({ rows }: { rows: NonNullable<TurnStage['rows']> }) => (
  <table class="row-chart">
    <tbody>
      {rows.map(({ test, label, says, tone }, index) => (
        <tr key={`${index} ${test}`} class={tone}>
          <th scope="row">{test}</th>
          <td>
            <b>{label}</b>: {says}
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** A small table, laid along a line. */
const Lookup = ({ title, rows }: Chart) => (
  <div class="lookup">
    <b>{title}</b>
    <dl>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  </div>
);

const Notes = ({ of }: { of: Chart['rows'] }) => (
  <>
    {of.map(([subject, note]) => (
      <p key={subject + note}>
        <b>{subject}:</b> {note}
      </p>
    ))}
  </>
);

const Stage = ({ title, text, rows, tables = [], meanings = [], notes = [], sequel }: TurnStage) => (
  <li>
    <h4>{title}</h4>
    <p>{text}</p>
    {rows && <RowChart rows={rows} />}
    {sequel && <p class="fine">{sequel}</p>}
    {tables.map((table) => (
      <Lookup key={table.title} {...table} />
    ))}
    {meanings.length > 0 && (
      <details>
        <summary>What is meant by {listed(meanings.map(([word]) => word))}?</summary>
        <Notes of={meanings} />
      </details>
    )}
    {notes.length > 0 && (
      <details>
        <summary>What each outcome costs</summary>
        <Notes of={notes} />
      </details>
    )}
  </li>
);

/** The classes, gathered by how their turn goes. */
function waysOf(rules: RuleSet) {
  const ways = new Map<string, { stages: TurnStage[]; classes: string[] }>();
  for (const name of rules.classes) {
    const stages = howATurnGoes(rules, name);
    const key = JSON.stringify(stages);
    ways.set(key, { stages, classes: [...(ways.get(key)?.classes ?? []), name] });
  }
  return [...ways.values()];
}

export function Turn({ rules, onClass }: { rules: RuleSet; onClass?: (name: string) => void }) {
  const ways = waysOf(rules);
  const [chosen, setChosen] = useState('');
  const { stages, classes } = ways.find((way) => way.classes.includes(chosen)) ?? (ways[0] as (typeof ways)[0]);
  function choose({ whose = '' }) {
    setChosen(whose);
    onClass?.(whose);
  }
  return (
    <>
      <ol class="stages">
        {stages.map((stage) => (
          <Stage key={stage.title} {...stage} />
        ))}
      </ol>
      {ways.length > 1 && (
        <Select
          form={{ values: { whose: classes[0] as string }, set: choose }}
          name="whose"
          label="It differs by class. This is for the"
          choices={ways.map((way) => [way.classes[0] as string, listed(way.classes, 'and')])}
        />
      )}
    </>
  );
}
