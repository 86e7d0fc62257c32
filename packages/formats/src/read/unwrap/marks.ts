/** Takes Markdown, full-width punctuation and comment markers off one line. */
import { mayBeHtml, shownText } from './html';

const FULL_WIDTH = /[\uff01-\uff5e\u3000]/g;
/** Code's backtick, `**bold**` and `__bold__`. A `*` by itself may be a value. */
const EMPHASIS = /`|\*\*(?=[^\s*"'])|(?<=[^\s*"'])\*\*|(?<!\w)__(?=\w)|(?<=[\w:])__(?!\w)/g;
const SLANTED = /(?<![\w*])([*_])(\w[^*_]{0,80})\1(?![\w*])/g;
/** A quotation, a bullet or an item's number. Before a number, `-` and `2.` may be values instead. */
const LINE_MARK = /^\s*(?:>\s*|[*+•]\s+(?=\S)|-\s+(?=[^\s\d])|\d{1,4}\.\s+(?![\s\d]|-\d)){1,9}/;
const RULE = /^\s*(?:[-=*_]{3,}|[|+][-:|+ ]{3,}|\/\*+|\*+\/|"""|''')\s*$/;
const COMMENT = /^\s*(?:\/\/[/!]?|#+|--(?=\s)|%|;;+(?=\s\p{L}))\s*/u;
/** `# G` is more likely a case whose first value was mistyped than a remark. */
const MISTYPED = /^# [B-DF-HJ-NP-TV-Z]+$/;

/** What the input as a whole shows of the marks that could also be a part of a number. */
export interface ListMarks {
  /** `- 5 1 3` is an item of a list, and not a number with a loose sign. */
  dashes: boolean;
  /** `2. 5 1 3` is the second item of a list, and not a case that begins with 2. */
  numbers: boolean;
}

export function listMarksOf(lines: readonly string[]): ListMarks {
  const dashed = lines.filter((text) => /^\s*-\s/.test(text)).length;
  const numbers = lines.flatMap((text) => /^\W{0,20}(\d{1,4})\.\s/.exec(text)?.[1] ?? []);
  return {
    dashes: dashed > 1 && dashed * 2 > lines.length,
    numbers: numbers.length > 1 && Number(numbers[0]) <= 1,
  };
}

/** Between two digits a mark stays, or the power `2**5` would read as 25. */
function unlessBetweenDigits(mark: string, at: number, text: string): string {
  return /\d\d/.test(text.charAt(at - 1) + text.charAt(at + mark.length)) ? mark : '';
}

function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, unlessBetweenDigits).replace(SLANTED, '$2');
}

/** A text without the marks that can stand anywhere in a line. A string keeps its own. */
export function withoutInlineMarks(text: string): string {
  return text
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replaceAll('、', ',')
    .replace(/[“”„]/g, '"')
    .replace(/‘([^‘’]*)’/g, "'$1'")
    .replaceAll('``', '""')
    .replace(/\\"/g, /(?<!\\)"/.test(text) ? '$&' : '"')
    .replace(/("[^"`]*")|[^"]+/g, (part, quoted?: string) => quoted ?? withoutEmphasis(part))
    .replace(/(?<!\\)\\(?=[[\]{}*_=-])/g, '');
}

/** The same, where a string in double quotes may hold any character, as a typed one may. */
export function withoutMarksBetweenStrings(text: string): string {
  const parts = text.split(/((?<!\\)"[^"\\]*(?:\\.[^"\\]*)*")/);
  return parts.map((part, at) => (at % 2 === 1 ? part : withoutInlineMarks(part))).join('');
}

/** A table's cell as a browser would show it. A `*` or a `<` inside a value is left alone. */
export function unwrapCell(cell: string): string {
  if (!/^(?:[<`\\]|\*\*\w)|<br|&#?\w+;|[\u0100-\uffff]/.test(cell)) return cell;
  return withoutInlineMarks(mayBeHtml(cell) ? shownText(cell) : cell).trim();
}

/** A line without what begins a list's item, a quotation or a block comment; a rule is empty. */
export function withoutLineMarks(text: string, { dashes, numbers }: ListMarks): string {
  if (RULE.test(text)) return '';
  const inner = text.replace(/^\s*(?:\/\*+|"""|''')\s*/, '').replace(/(?:\*\/|"""|''')\s*$/, '');
  const item = (dashes ? inner.replace(/^\s*-\s+/, '') : inner).replace(LINE_MARK, '');
  return numbers ? item.replace(/^\s*\d{1,4}\.\s+(?=\S)/, '') : item;
}

/** What a line says after its comment marker or its heading's `#`, or undefined if it has none. */
export function commentIn(text: string): string | undefined {
  const block = /^\s*\/\*+(.*)\*\/\s*$/.exec(text);
  if (block) return block[1].trim();
  const marker = COMMENT.exec(text);
  return marker && !MISTYPED.test(text) ? text.slice(marker[0].length) : undefined;
}
