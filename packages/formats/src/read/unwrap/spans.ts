/** An HTML cell may span several rows or columns. Left as it is, it would shift the cells after it. */

export interface Span {
  rows: number;
  columns: number;
}

/** The span that a `<td>` or `<th>` tag declares. */
export function spanOf(tag: string): Span {
  const count = (pattern: RegExp): number => Number(pattern.exec(tag)?.[1] ?? 1);
  return {
    rows: count(/\srowspan\s*=\s*["']?([1-9]\d{0,4})/i),
    columns: count(/\scolspan\s*=\s*["']?([1-9]\d?)/i),
  };
}

/**
 * Returns a function for the rows of one table, in order, which gives each a cell in every column. A
 * cell's text is repeated in the rows that it spans. The further columns that it spans are empty.
 */
export function spanFiller(): (cells: readonly string[], spans: readonly Span[]) => string[] {
  /** By column: the newest cell there, and how many more rows it covers. */
  const above: ({ text: string; rowsLeft: number } | undefined)[] = [];
  return (cells, spans) => {
    const row: string[] = [];
    const fillFromAbove = (): void => {
      for (let cell = above[row.length]; cell && cell.rowsLeft > 0; cell = above[row.length]) {
        cell.rowsLeft--;
        row.push(cell.text);
      }
    };
    for (const [index, { rows, columns }] of spans.entries()) {
      fillFromAbove();
      for (let column = 0; column < columns; column++) {
        const text = column === 0 ? cells[index] : '';
        above[row.length] = { text, rowsLeft: rows - 1 };
        row.push(text);
      }
    }
    fillFromAbove();
    return row;
  };
}
