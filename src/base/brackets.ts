/** How many more round brackets the text opens than it closes. */
export function depthOf(text: string): number {
  let depth = 0;
  for (let i = 0; i < text.length; i++) depth += text[i] === '(' ? 1 : text[i] === ')' ? -1 : 0;
  return depth;
}

/** The parts between the matches of a global `separator` that stand outside all brackets. One that ends a match of `except` parts nothing. */
export function partsBetween(text: string, separator: RegExp, except?: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: found, groups } of text.matchAll(separator)) {
    // Safari 15 has no lookbehind, so a separator may begin with a group `kept`, which stays with the part before it.
    const part = text.slice(from, index + (groups?.kept?.length ?? 0));
    if (depthOf(part) !== 0 || except?.test(part.slice(-60) + found)) continue;
    parts.push(part);
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim());
}

/** The text without brackets that go round the whole of it. */
export function unwrapped(text: string): string {
  if (!text.startsWith('(')) return text;
  let depth = 0;
  const closes = text.split('').findIndex((char) => {
    depth += +(char === '(') - +(char === ')');
    return depth === 0;
  });
  return closes === text.length - 1 ? unwrapped(text.slice(1, -1).trim()) : text;
}
