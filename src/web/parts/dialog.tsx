import { signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { onBack } from '../state/route.ts';

/** The referee closed a question, so the command that asked it is dropped. */
export class Dismissed {}

interface Entry {
  readonly key: number;
  readonly title: string;
  readonly body: ComponentChildren;
  readonly dismiss: () => void;
  readonly goBack: () => void;
  readonly typing: { isUnsaved: boolean };
}

const Typing = createContext({ isUnsaved: false });

/** While this is true, the dialog asks before it is dismissed. */
export function useUnsaved(isUnsaved: boolean): void {
  useContext(Typing).isUnsaved = isUnsaved;
}

const stack = signal<readonly Entry[]>([]);
let opened = 0;

/** How many have been opened so far. */
export const dialogsOpened = (): number => opened;

// A phone's keyboard covers the foot of the page, where a dialog's buttons and errors are.
function clearKeyboard() {
  const { height, offsetTop, scale } = visualViewport as VisualViewport;
  const { style } = document.documentElement;
  const covered = scale === 1 ? Math.max(0, Math.round(innerHeight - height)) : 0;
  style.setProperty('--covered', `${covered}px`);
  style.setProperty('--lift', `${Math.max(0, covered - offsetTop)}px`);
}
for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, clearKeyboard);

/** Gives what the dialog is closed with, or undefined if it is dismissed, as it is when `until` aborts. Back and Escape give `back`, if there is one. */
export function dialog<T = void>(
  title: string,
  body: (close: (value: T) => void) => ComponentChildren,
  { until, back }: { until?: AbortSignal | undefined; back?: T | undefined } = {},
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const key = opened++;
    const close = (value?: T) => {
      stack.value = stack.value.filter((entry) => entry.key !== key);
      typing.isUnsaved = false;
      release();
      resolve(value);
    };
    const typing = { isUnsaved: false };
    async function dismiss() {
      if (!typing.isUnsaved || (await confirmed('Discard what you typed?', 'It is not saved yet.', 'Discard'))) close();
    }
    const goBack = back === undefined ? dismiss : () => close(back);
    const release = onBack(goBack);
    stack.value = [...stack.value, { key, title, body: body(close), dismiss, goBack, typing }];
    if (until?.aborted) close();
    until?.addEventListener('abort', () => close());
  });
}

function Modal({ title, body, dismiss, goBack, typing }: Entry) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing before it is removed gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  // Escape and a phone's Back cannot always be refused, so a dialog that must stay is shown again.
  function onClose() {
    if (typing.isUnsaved && element.current) element.current.showModal();
    if (element.current) goBack();
  }
  return (
    <dialog ref={element} aria-labelledby={id} onClose={onClose}>
      <h2 id={id} dir="auto" tabIndex={-1}>
        {title}
      </h2>
      <Typing.Provider value={typing}>{body}</Typing.Provider>
      <button type="button" class="quiet close" aria-label="Close" onClick={dismiss}>
        ×
      </button>
    </dialog>
  );
}

export const Dialogs = () => (
  <>
    {stack.value.map((entry) => (
      <Modal {...entry} key={entry.key} />
    ))}
  </>
);

export const tell = (title: string, message: string) =>
  dialog(title, (close) => (
    <>
      <p class="lines">{message}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => close()}>
          OK
        </button>
      </div>
    </>
  ));

export const confirmed = (title: string, message: string, action: string) =>
  dialog<boolean>(title, (close) => (
    <>
      <p class="lines">{message}</p>
      <div class="buttons">
        <button type="button" onClick={() => close(false)}>
          Leave it
        </button>
        <button type="button" class="primary" onClick={() => close(true)}>
          {action}
        </button>
      </div>
    </>
  ));
