/** Three significant digits, with thousands separated. */
export const figure = (value: number): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export const duration = (ms: number): string =>
  ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;

/** Prints a Markdown table, ready for docs/benchmarks.md. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cells = [header, ...rows.map((row) => row.map(String))];
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
