/** What one line of a judge's page is. */
export type PasteLine =
  /** `Example 2:`, `Input:` or `0)`: a case begins, perhaps in `rest`. */
  | { kind: 'opening'; rest: string; needsCase: boolean }
  /** `Output:`, `Returns:` or `Expected:`: the answer follows, perhaps in `rest`. */
  | { kind: 'answer'; rest: string }
  | { kind: 'other'; rest: string };

// Markdown's emphasis and quoting come along when a page is copied from a repository.
const LABEL = /^[*_>#\s]{0,12}(input|output|returns|expected(?: output| answer)?)\**(?::\**|$)/i;
const HEADING = /^[*_#\s]{0,12}(?:example|case|test ?case) ?#?\d*\**:?\**$/i;
const NUMBER = /^\d{1,6}\)(?!\S)/;

export function classify(text: string): PasteLine {
  const label = LABEL.exec(text);
  if (label) {
    const rest = text.slice(label[0].length).trim();
    const isInput = label[1].toLowerCase() === 'input';
    return isInput ? { kind: 'opening', rest, needsCase: true } : { kind: 'answer', rest };
  }
  if (HEADING.test(text)) return { kind: 'opening', rest: '', needsCase: false };
  const rest = text.replace(NUMBER, '').trim();
  const isOpening = rest !== text && !/^\p{L}+ \p{L}/u.test(rest);
  return isOpening ? { kind: 'opening', rest, needsCase: true } : { kind: 'other', rest: text };
}

/** Whether the text stops inside a list, or after `name =`. */
export function isUnfinished(text: string): boolean {
  const last = (mark: string): number => text.lastIndexOf(mark);
  return text.endsWith('=') || Math.max(last('{'), last('[')) > Math.max(last('}'), last(']'));
}

/** Whether a line can be more of a list that an earlier line began. */
export function continuesList(text: string): boolean {
  return /^[\d\s,+-]*(?:[\]}],?)?$/.test(text);
}

/** Whether a line starts as a value does, and not as prose. */
export function startsAsValue(text: string): boolean {
  return /^(?:["“{[]|[+-]?\d+(?:$|\s*,|\s+[\d{[+-])|\w{1,40}\s*=)/.test(text);
}
