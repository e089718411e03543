import { dialog } from '../../parts/dialog.tsx';

/** For a button that closes its dialog, and then acts. */
export const closing = (close: () => void, act: () => unknown) => () => {
  close();
  act();
};

export type Item = readonly [label: string, choose: () => unknown];
export type Items = readonly (Item | false | null | undefined)[];

export const Actions = ({ items, close, layout }: { items: Items; close: () => void; layout: string }) => (
  <div class={layout}>
    {items.map(
      (item, place) =>
        item && (
          <button key={`${place} ${item[0]}`} type="button" onClick={closing(close, item[1])}>
            {item[0]}
          </button>
        ),
    )}
  </div>
);

export const menu = (title: string, items: Items, layout = 'menu') =>
  dialog(title, (close) => <Actions items={items} close={close} layout={layout} />);
