/** Takes HTML off, and leaves the lines that a browser would show. */
import { spanFiller, spanOf, type Span } from './spans';

/** Tags that begin a new line. */
const BLOCKS =
  'p|pre|br|hr|div|li|[uod]l|d[dt]|h[1-6]|table|caption|blockquote|details|summary|section|article';
/** Only known names count, so that `vector<int>` and `a <b` stay as they are. */
const OTHERS =
  'a|[bisu]|em|strong|code|tt|kbd|samp|var|mark|span|font|small|su[bp]|img|center|t[rdh]|' +
  'thead|tbody|tfoot|col|colgroup|html|head|body|title|meta|link|!doctype';
const TAG = new RegExp(`<!--.{0,999}?-->|<(/?)(${BLOCKS}|${OTHERS})(?:\\s[^<>]{0,999})?/?>`, 'gi');
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);

/** The entities that can stand in or around a value. Any other stays, and spoils only its word. */
const ENTITIES = new Map(
  Object.entries({
    ...{ quot: '"', apos: "'", ldquo: '“', rdquo: '”', lsquo: '‘', rsquo: '’' },
    ...{ lt: '<', gt: '>', amp: '&', le: '<=', ge: '>=', rarr: '->' },
    ...{ nbsp: '\u00a0', ensp: ' ', emsp: ' ', thinsp: '\u2009' },
    ...{ minus: '-', ndash: '–', mdash: '—' },
  }),
);

export function decodeEntities(text: string): string {
  return text.replace(/&(#\d{1,5}|#x[\da-f]{1,4}|[a-z]{2,6});/gi, (entity, name: string) => {
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
    return String.fromCodePoint(Number(name.replace('#', '0')));
  });
}

/** What stands for a tag within a line. Without a mark, 10<sup>5</sup> would read as 105. */
function inPlaceOf(name: string, closes: boolean): string {
  if (name === 'sup') return closes ? '' : '^';
  return BLOCK.test(name) ? ' ' : '';
}

/** Takes the tags off a text that must stay one line, such as a cell. */
export function stripTags(text: string): string {
  return text.replace(TAG, (_tag, slash?: string, name?: string) =>
    inPlaceOf(name?.toLowerCase() ?? '', slash === '/'),
  );
}

export interface HtmlReader {
  read(text: string, line: number): void;
  /** Whether a row is open, so that a line without tags belongs to it. */
  isOpen(): boolean;
  flush(): void;
}

/** A row that stays open for more lines than this was never closed. */
const MOST_LINES_IN_A_ROW = 200;

/** Gives each shown line to `onLine`. A table's row is one line, with a tab between cells. */
export function htmlReader(onLine: (text: string, line: number) => void): HtmlReader {
  let shown = '';
  let shownLine = 0;
  let rowLine: number | undefined;
  let spans: Span[] = [];
  let fillSpans = spanFiller();
  let inPre = false;

  function breakLine(): void {
    const text = shown;
    shown = '';
    if (/\S/.test(text)) onLine(text, shownLine);
  }

  function add(text: string, line: number): void {
    if (!/\S/.test(shown)) shownLine = line;
    shown += rowLine === undefined ? text : text.replaceAll('\t', ' ');
  }

  /** A cell after one that ends in a number holds data, which a `<br>` must not cut off its row. */
  const isAfterValues = (): boolean => /\d *\t/.test(shown);

  function endRow(): void {
    const cells = shown.split('\t');
    if (cells.length === spans.length) shown = fillSpans(cells, spans).join('\t');
    spans = [];
    breakLine();
  }

  function readTag(tag: string, name: string, closes: boolean, line: number): void {
    if (name === 'pre') inPre = !closes;
    if (name === 'tr' || name === 'table') {
      endRow();
      rowLine = name === 'tr' && !closes ? line : undefined;
      if (name === 'table') fillSpans = spanFiller();
    } else if (name === 'td' || name === 'th') {
      if (!closes && spans.push(spanOf(tag)) > 1) shown += '\t';
    } else if (BLOCK.test(name) && (rowLine === undefined || (name === 'br' && !isAfterValues()))) {
      breakLine();
    } else {
      add(inPlaceOf(name, closes), line);
    }
  }

  return {
    read(text, line) {
      let from = 0;
      for (const tag of text.matchAll(TAG)) {
        add(text.slice(from, tag.index), line);
        readTag(tag[0], tag.at(2)?.toLowerCase() ?? '', tag[1] === '/', line);
        from = tag.index + tag[0].length;
      }
      add(text.slice(from), line);
      if (line - (rowLine ?? line) > MOST_LINES_IN_A_ROW) rowLine = undefined;
      if (rowLine === undefined || inPre) breakLine();
      else shown += ' ';
    },
    isOpen: () => rowLine !== undefined,
    flush: endRow,
  };
}
