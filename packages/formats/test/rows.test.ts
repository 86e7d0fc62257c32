import { expect, test } from 'vitest';
import { cellsOf } from '../src/read/table/rows';

test.each(['\t', ',', ';', '|'] as const)('quotes change no cell between %j', (delimiter) => {
  for (const cells of [['a'], ['a', ''], ['a', '', ''], ['', 'a'], ['a', 'b', '']]) {
    for (const quoted of ['"a"', '"a"  ', ' "a"']) {
      expect(cellsOf(cells.join(delimiter).replace('a', quoted), delimiter)).toEqual(cells);
    }
  }
});
