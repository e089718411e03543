import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type LineCounter,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { causeOf, fail, ifKnown } from '../base/errors.ts';
import { findClass } from '../base/game.ts';
import { findName } from '../base/names.ts';
import { parseRange } from '../base/range.ts';
import type { Path } from '../rules/read/data.ts';

// A rule file as YAML. What we write is laid out as the shipped examples are.

export function documentOf(text: string, lineCounter?: LineCounter): Document {
  // Pasting from a web page brings no-break spaces, and dashes in place of the hyphens that start a list.
  // Pasting from a forum or a chat brings the fence round the code.
  const plain = text
    .replaceAll('\u00a0', ' ')
    .replace(/^( *)[\u2010-\u2015\u2212•](?= )/gm, '$1-')
    .replace(/^```\w*$/gm, '');
  return parseDocument(plain, {
    // This leaves every scalar as text: our schema decides what is a number or a yes.
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    stringKeys: true,
    logLevel: 'error',
  });
}

/** Aliases are limited, since a few can swell a small file past any memory. */
export function valueIn(document: Document): unknown {
  let aliases = 0;
  try {
    visit(document, { Alias: () => void aliases++ });
    return aliases > 20 ? fail('over-limit', 'The limit is 20 aliases') : document.toJS({ maxAliasCount: 50 });
  } catch (reason) {
    return fail('bad-rules', `This YAML cannot be used. ${causeOf(reason)}.`);
  }
}

/** JavaScript puts keys such as "9" before "1-2", so the steps of a table are put back in order. */
export function inOrder<T>(section: Readonly<Record<string, T>>): [string, T][] {
  const entries = Object.entries(section);
  if (!entries.every(([key]) => /^\W*\d/.test(key))) return entries;
  const starts = new Map(entries.map(([key]) => [key, ifKnown(() => parseRange(key).min)]));
  if ([...starts.values()].includes(undefined)) return entries;
  return entries.sort(([a], [b]) => ((starts.get(a) ?? 0) < (starts.get(b) ?? 0) ? -1 : 1));
}

const scalarText = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value));

export function nodeOf(value: unknown): Node {
  if (Array.isArray(value)) return Object.assign(new YAMLSeq(), { items: value.map(nodeOf) });
  if (typeof value !== 'object' || value === null) return new Scalar(scalarText(value));
  const entries = inOrder<unknown>({ ...value });
  const isRow = 'outcome' in value;
  if (isRow) entries.sort(([a], [b]) => +(a === 'outcome') - +(b === 'outcome'));
  const items = entries.map(([key, inner]) => new Pair(new Scalar(key), nodeOf(inner)));
  return Object.assign(new YAMLMap(), { items, flow: isRow || 'value' in value });
}

export const textOfDocument = (document: Document): string => document.toString({ lineWidth: 0 });

export const yamlOf = (value: unknown): string => textOfDocument(new Document(nodeOf(value), { schema: 'failsafe' }));

export const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);

/** The entry that a rule file means by this name, however it spells it. */
export function pairIn(node: unknown, name: string): Pair | undefined {
  if (!isMap(node)) return undefined;
  const keys = node.items.map(keyOf);
  const found = /^\W*\d/.test(name) ? name : (findName(name, keys) ?? keys.find((key) => findClass(key) === name));
  return node.items.find((pair) => keyOf(pair) === found);
}

export const childOf = (node: unknown, key: string | number): unknown =>
  isSeq(node) ? node.items[key as number] : pairIn(node, String(key))?.value;

/** Sets a value, making the sections on the way to it. Whatever stood there passes on its comments. */
export function put(node: YAMLMap | YAMLSeq, [key = '', ...rest]: Path, value: unknown): void {
  const old = childOf(node, key);
  if (rest.length > 0 && (isMap(old) || isSeq(old))) {
    put(old, rest, value);
    return;
  }
  const fresh = rest.length > 0 ? new YAMLMap() : nodeOf(value);
  if (rest.length > 0) put(fresh as YAMLMap, rest, value);
  if (isNode(old))
    Object.assign(fresh, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  const pair = pairIn(node, String(key));
  if (pair) pair.value = fresh;
  else if (isSeq(node)) node.items[key as number] = fresh;
  else {
    // An empty section is written {}, which is no sign that its writer wants one line.
    node.flow &&= node.items.length > 0;
    node.items.push(new Pair(new Scalar(String(key)), fresh));
  }
}

/** Takes an entry out, and any section that this leaves empty and that is less than `depth` keys deep. */
export function drop(root: YAMLMap, path: Path, depth: number): void {
  const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
  const node = above.reduce(childOf, root);
  if (!isMap(node) && !isSeq(node)) return;
  const gone = pairIn(node, String(key)) ?? childOf(node, key);
  node.items = (node.items as unknown[]).filter((item) => item !== gone) as Pair[];
  const heading = pairIn(above.slice(0, -1).reduce(childOf, root), String(above.at(-1)))?.key;
  const hasComment = [node, heading].some((each) => isNode(each) && (each.comment || each.commentBefore));
  if (node.items.length === 0 && above.length > 0 && above.length < depth && !hasComment) drop(root, above, depth);
}
