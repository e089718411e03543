import { type Document, isMap, isScalar, type Node, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { fail, ifKnown } from '../base/errors.ts';
import { remembered } from '../base/memo.ts';
import { findName } from '../base/names.ts';
import { quote } from '../base/text.ts';
import { byBehaviour } from '../rules/checks/direction.ts';
import { dataFor } from '../rules/compile/class.ts';
import { usualParent } from '../rules/define.ts';
import { type Path, type RuleData, type RuleFile, splitAtClass, type WholeClassData } from '../rules/read/data.ts';
import { BY_ENTRY, extend } from '../rules/read/extend.ts';
import { tidyRuleFile } from '../rules/read/tidy.ts';
import { valueAt } from '../rules/read/value-at.ts';
import { storedRules } from '../rules/rule-set.ts';
import { limitSize } from './limits.ts';
import { namedRules } from './rule-file.ts';
import {
  childOf,
  documentOf,
  drop,
  inOrder,
  keyOf,
  nodeOf,
  pairIn,
  put,
  textOfDocument,
  valueIn,
} from './rule-nodes.ts';

/** The part of a path that a file replaces whole. */
function wholePart(path: Path): Path {
  const [section, rest] = splitAtClass(path);
  const depth = ['outcomes', 'checks'].includes(String(rest[0]))
    ? 3
    : findName(rest[0], [...BY_ENTRY, 'options'])
      ? 2
      : 1;
  return [...section, ...rest.slice(0, depth)];
}

function contentsOf(text: string): { document: Document; file: RuleFile } {
  limitSize(text.length, 'rule file');
  const document = documentOf(text);
  const value = document.errors.length === 0 && isMap(document.contents) && ifKnown(() => valueIn(document));
  if (!value) fail('bad-rules', 'The text cannot be read as a rule file.');
  const { file, problems } = tidyRuleFile(value);
  return problems[0] ? fail('bad-rules', problems[0].message) : { document, file };
}

/**
 * A rule file as a form sees it. Reading gives what is in force, whether written or inherited. A change gives a new
 * document whose text keeps its comments and all else that it had. The file's keys must be readable, but it need not play.
 */
export class RuleDocument {
  readonly text: string;
  readonly file: RuleFile;
  readonly parent: RuleData;
  readonly data: RuleData;
  readonly #document: Document;
  readonly #classes = new Map<string, WholeClassData>();

  constructor(text: string) {
    const { document, file } = contentsOf(text);
    this.text = text;
    this.#document = document;
    this.file = file;
    this.parent = namedRules(file.extends ?? usualParent(file)).data;
    this.data = extend(this.parent, file);
  }

  get(path: Path): unknown {
    if (path[0] !== 'classes') return valueAt(this.data, path);
    const name = String(path[1]);
    const data = remembered(this.#classes, name, () => ifKnown(() => dataFor(this.data, name).data) ?? this.data);
    return valueAt(data, path.slice(2));
  }

  isWritten(path: Path): boolean {
    return this.#nodeAt(path) !== undefined;
  }

  /** The names in a section that is replaced whole, in the order of the text. */
  names(path: Path): string[] {
    const [node, value] = [this.#nodeAt(path), this.get(path)];
    if (isMap(node)) return node.items.map(keyOf);
    return typeof value === 'object' && value !== null ? inOrder<unknown>({ ...value }).map(([name]) => name) : [];
  }

  set(path: Path, value: unknown): RuleDocument {
    return this.#changed(path, (root) => put(root, path, value));
  }

  /** Takes an entry out of the text. If the parent has one, that is then in force. */
  unwrite(path: Path): RuleDocument {
    return this.isWritten(path) ? this.#changed(path, (root) => drop(root, path, wholePart(path).length)) : this;
  }

  /** Takes an entry out of the rules, with "none" if the parent has it. */
  remove(path: Path): RuleDocument {
    const isWhole = wholePart(path).length === path.length;
    if (!isWhole) return this.#changed(path, (root) => drop(root, path, wholePart(path).length));
    const rest = this.unwrite(path);
    return (rest.get(path) ?? 'none') === 'none' ? rest : this.set(path, 'none');
  }

  rename(path: Path, name: string): RuleDocument {
    return this.#changed(path, (root) => {
      const section = path.slice(0, -1).reduce(childOf, root);
      const [pair, other] = [pairIn(section, String(path.at(-1))), pairIn(section, name)];
      if (other && other !== pair) fail('bad-rules', `There is a ${quote(name)} already.`);
      if (isScalar(pair?.key)) pair.key.value = name;
    });
  }

  /** Puts a value in a list, at the place that the path ends with. */
  insert(path: Path, value: unknown): RuleDocument {
    return this.#inList(path, (items, index) => items.splice(index, 0, nodeOf(value)));
  }

  move(path: Path, to: number): RuleDocument {
    return this.#inList(path, (items, index) => items.splice(to, 0, ...items.splice(index, 1)));
  }

  #inList(path: Path, change: (items: unknown[], index: number) => void): RuleDocument {
    return this.#changed(path, (root) =>
      change((path.slice(0, -1).reduce(childOf, root) as YAMLSeq).items, path.at(-1) as number),
    );
  }

  #nodeAt(path: Path): unknown {
    return path.reduce(childOf, this.#document.contents);
  }

  /** Writes out what a change at this path would otherwise take away from the parent's. */
  #copyIn(root: YAMLMap, path: Path): void {
    const copy = (from: Path) => {
      const value = this.get(from);
      if (value !== undefined && from.reduce(childOf, root) === undefined) put(root, from, value);
    };
    const whole = wholePart(path);
    const beside = (key: string) => [...whole.slice(0, -1), key];
    // A sum with none of the parent's terms is taken for a slip, unless its dice stand beside it.
    if (['terms', 'target'].includes(String(whole.at(-1)))) copy(beside('dice'));
    // The direction of bonuses goes with the old rows, and is kept only where they would not show it.
    const isShown = () => {
      const casting = ifKnown(() => storedRules(this.data).of(path[0] === 'classes' ? path[1] : undefined).casting);
      return casting && byBehaviour(casting) === casting.bonuses;
    };
    const isInherited = whole.reduce(childOf, root) === undefined;
    if (whole.at(-1) === 'rows' && isInherited && !isShown()) copy(beside('bonuses'));
    if (whole.at(-1) === 'rows' && !this.data.options.extremes) copy(['options', 'extremes']);
    if (whole.length < path.length) copy(whole);
  }

  #changed(path: Path, change: (root: YAMLMap) => void): RuleDocument {
    const document = this.#document.clone();
    // An alias would carry the change to another part of the file.
    visit(document, {
      Alias: (_, alias) => Object.assign(alias.resolve(document)?.clone() as Node, { anchor: undefined }),
    });
    this.#copyIn(document.contents as YAMLMap, path);
    change(document.contents as YAMLMap);
    return new RuleDocument(textOfDocument(document));
  }
}
