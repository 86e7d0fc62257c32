/** Takes HTML off, and leaves the lines that a browser would show. */
import { Parser } from 'htmlparser2';

/** Tags that begin a new line. */
const BLOCKS =
  'p|pre|br|hr|div|li|[uod]l|d[dt]|h[1-6]|table|caption|blockquote|details|summary|section|article';
const OTHERS =
  'a|[bisu]|em|strong|code|tt|kbd|samp|var|mark|span|font|small|su[bp]|img|center|t[rdh]|' +
  'thead|tbody|tfoot|col|colgroup|html|head|body|title|meta|link|!doctype';
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);
/** Code stands among HTML unescaped, so any other `<` is text, as in `vector<int>` and `i<n`. */
const NO_TAG = new RegExp(
  `<(?!!--.{0,999}?-->|/?(?:${BLOCKS}|${OTHERS})(?:\\s[^<>]{0,999})?/?>)`,
  'gi',
);
/** A row that stays open for more lines than this was never closed. */
const MOST_LINES_IN_A_ROW = 200;

export interface HtmlReader {
  read(text: string, line: number): void;
  /** Whether a row is open, so that a line without tags belongs to it. */
  isOpen(): boolean;
  flush(): void;
}

export const mayBeHtml = (text: string): boolean => /<|&#?\w+;/.test(text);

const spanOf = (given = '', most: number): number =>
  Math.min(Math.max(parseInt(given) || 1, 1), most);

/**
 * Gives each shown line to `onLine`. A table's row is one line, with a tab between cells. A cell's
 * text is repeated in the rows that it spans; the further columns that it spans are empty.
 */
export function htmlReader(onLine: (text: string, line: number) => void): HtmlReader {
  let line = 0;
  let shown = '';
  let shownLine = 0;
  let rowLine: number | undefined;
  let [inPre, inCell] = [false, false];
  let spans: { rows: number; columns: number }[] = [];
  /** By column: the newest cell there, and how many more rows it covers. */
  let above: ({ text: string; rowsLeft: number } | undefined)[] = [];

  function add(text: string): void {
    if (!/\S/.test(shown)) shownLine = line;
    shown += rowLine === undefined ? text : text.replaceAll('\t', ' ');
  }

  function breakLine(): void {
    const text = shown;
    shown = '';
    if (/\S/.test(text)) onLine(text, shownLine);
  }

  function spanned(cells: readonly string[]): string[] {
    const row: string[] = [];
    const fill = (): void => {
      for (let cell; (cell = above[row.length]) && cell.rowsLeft-- > 0;) row.push(cell.text);
    };
    for (const [at, { rows, columns }] of spans.entries()) {
      fill();
      for (const text of [cells[at], ...Array<string>(columns - 1).fill('')])
        above[row.push(text) - 1] = { text, rowsLeft: rows - 1 };
    }
    fill();
    return row;
  }

  function endRow(): void {
    const cells = shown.split('\t');
    if (cells.length === spans.length) shown = spanned(cells).join('\t');
    spans = [];
    rowLine = undefined;
    breakLine();
  }

  function onTag(name: string, opens: boolean): void {
    if (name === 'pre') inPre = opens;
    if (name === 'td' || name === 'th') inCell = opens;
    if (name === 'tr' || name === 'table') endRow();
    if (name === 'table') above = [];
    else if (name === 'tr' && opens) rowLine = line;
    // Without a mark, 10<sup>5</sup> would read as 105.
    else if (name === 'sup' && opens) add('^');
    else if (!BLOCK.test(name)) return;
    // A cell after one that ends in a number holds data, which a `<br>` must not cut off its row.
    else if (rowLine === undefined || (name === 'br' && !/\d *\t/.test(shown))) breakLine();
    else add(' ');
  }

  const parser = new Parser({
    ontext(text) {
      // A browser shows what stands between the cells of a row outside the table.
      if (rowLine === undefined || inCell) add(text.replaceAll('\n', ''));
      else if (/\S/.test(text)) onLine(text.trim(), line);
    },
    onclosetag: (name) => onTag(name, false),
    onopentag(name, { rowspan, colspan }) {
      onTag(name, true);
      if (name !== 'td' && name !== 'th') return;
      if (spans.push({ rows: spanOf(rowspan, 1e5), columns: spanOf(colspan, 99) }) > 1)
        shown += '\t';
    },
  });

  return {
    read(text, at) {
      line = at;
      parser.write(`${text.replace(NO_TAG, '&lt;')}\n`);
      if (line - (rowLine ?? line) > MOST_LINES_IN_A_ROW) rowLine = undefined;
      if (rowLine === undefined || inPre) breakLine();
      else shown += ' ';
    },
    isOpen: () => rowLine !== undefined,
    flush: endRow,
  };
}

/** What a browser shows of a text that must stay one line, such as a cell. */
export function shownText(html: string): string {
  const lines: string[] = [];
  const reader = htmlReader((text) => lines.push(text));
  reader.read(html, 0);
  reader.flush();
  return lines.join(' ');
}
