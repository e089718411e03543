import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import '../styles/fold.css';

interface Props {
  readonly title: string;
  /** Says what is inside, while it is shut. */
  readonly note?: string;
  readonly startsOpen?: boolean;
  readonly onToggle?: (isOpen: boolean) => void;
  readonly children: ComponentChildren;
}

/** A panel that shuts to one line. What it holds is made only while it is open. */
export function FoldedPanel({ title, note, startsOpen = false, onToggle, children }: Props) {
  const [chosen, setOpen] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  function toggle({ currentTarget: { open } }: { currentTarget: HTMLDetailsElement }) {
    if (open === isOpen) return;
    setOpen(open);
    onToggle?.(open);
  }
  return (
    <section class="panel folded" aria-label={title}>
      <details open={isOpen} onToggle={toggle}>
        <summary>
          <h3>{title}</h3> {!isOpen && note && <small dir="auto">{note}</small>}
        </summary>
        {isOpen && <div class="unfolded">{children}</div>}
      </details>
    </section>
  );
}
