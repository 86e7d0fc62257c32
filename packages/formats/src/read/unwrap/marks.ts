/** Takes Markdown, full-width punctuation and comment markers off one line. */
import { decodeEntities, stripTags } from './html';

const FULL_WIDTH = /[\uff01-\uff5e\u3000]/g;
/** `**bold**`, `__bold__` and `*slanted*`. A `*` by itself is an unlimited hand. */
const EMPHASIS = /\*\*(?=[^\s*"'])|(?<=[^\s*"'])\*\*|(?<!\w)__(?=\w)|(?<=[\w:])__(?!\w)/g;
const SLANTED = /(?<![\w*])([*_])(\w[^*_]{0,80})\1(?![\w*])/g;
/** A quotation, a bullet or an item's number. `- 5` may be a number, so its `-` is not among them. */
const LINE_MARK = /^\s*(?:>\s*|[*+•]\s+(?=\S)|-\s+(?=[^\s\d])|\d{1,4}\.\s+(?=\S)){1,9}/;
const RULE = /^\s*(?:[-=*_]{3,}|[|+][-:|+ ]{3,}|\/\*+|\*+\/|"""|''')\s*$/;
const COMMENT = /^\s*(?:\/\/[/!]?|#+|--(?=\s)|%|;;+(?=\s\p{L}))\s*/u;
/** `# G` is more likely a case whose first value was mistyped than a remark. */
const MISTYPED = /^# [B-DF-HJ-NP-TV-Z]+$/;

/** A text without the marks that can stand anywhere in a line. */
export function withoutInlineMarks(text: string): string {
  return decodeEntities(text)
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replaceAll('、', ',')
    .replace(/[“”„]/g, '"')
    .replace(/‘([^‘’]*)’/g, "'$1'")
    .replaceAll('``', '""')
    .replaceAll('`', '')
    .replace(EMPHASIS, '')
    .replace(SLANTED, '$2')
    .replace(/\\(?=[[\]{}*_"=-])/g, '');
}

/** A table's cell as a browser would show it. A `*` or a `<` inside a value is left alone. */
export function unwrapCell(cell: string): string {
  const isMarked = /^(?:[<`\\]|\*\*\w)|&#?\w+;|[\u0100-\uffff]/.test(cell);
  return isMarked ? withoutInlineMarks(stripTags(cell)).trim() : cell;
}

/** A line without what begins a list's item, a quotation or a block comment; a rule is empty. */
export function withoutLineMarks(text: string, dashesAreBullets: boolean): string {
  if (RULE.test(text)) return '';
  const inner = text.replace(/^\s*(?:\/\*+|"""|''')\s*/, '').replace(/(?:\*\/|"""|''')\s*$/, '');
  return (dashesAreBullets ? inner.replace(/^\s*-\s+/, '') : inner).replace(LINE_MARK, '');
}

/** What a line says after its comment marker or its heading's `#`, or undefined if it has none. */
export function commentIn(text: string): string | undefined {
  const block = /^\s*\/\*+(.*)\*\/\s*$/.exec(text);
  if (block) return block[1].trim();
  const marker = COMMENT.exec(text);
  return marker && !MISTYPED.test(text) ? text.slice(marker[0].length) : undefined;
}
