import { remembered } from '../base/memo.ts';

/** A list that grows at its end. Like lists that grew from one start are one object, with one `key`. */
export class Lineup<Item> {
  readonly key: number;
  readonly items: readonly Item[];
  private readonly made: { count: number };
  private readonly longer = new Map<number, Lineup<Item>>();

  constructor(items: readonly Item[] = [], made = { count: 0 }) {
    this.key = made.count++;
    this.items = items;
    this.made = made;
  }

  /** Items of one `kind` stand for each other. */
  with(item: Item, kind: number): Lineup<Item> {
    return remembered(this.longer, kind, () => new Lineup([...this.items, item], this.made));
  }
}
