import { differences, type RuleSet } from '../../index.ts';

/** What differs from the parent, in words. */
export function Changes({ rules, parent, ifNone }: { rules: RuleSet; parent: RuleSet; ifNone: string }) {
  const all = differences(rules, parent);
  const title = `What differs from ${parent.name}`;
  return (
    <section class="panel" aria-label={title}>
      <h3>{title}</h3>
      {all.length === 0 ? (
        <p class="fine">{ifNone}</p>
      ) : (
        <ul class="changes">
          {all.map(({ topic, says }) => (
            <li key={topic + says}>
              <b>{topic}.</b> {says}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
