/** A *mutant* is a program with one small change. Most are wrong, and some only on rare cases. */

const SWAPS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>'],
  '<=': ['<'],
  '>': ['>=', '<'],
  '>=': ['>'],
  '===': ['!==', '>='],
  '!==': ['==='],
  '+': ['-'],
  '-': ['+'],
  '&&': ['||'],
  '||': ['&&'],
  min: ['max'],
  max: ['min'],
  continue: ['break', ''],
  Infinity: ['100000', '1', '0'],
};

const TOKEN = /(?<= )(?:[<>]=?|[=!]==|[+-]|&&|\|\|)(?= )|\b(?:min|max|continue|Infinity|\d+)\b/g;

function replacementsOf(token: string): readonly string[] {
  if (token in SWAPS) return SWAPS[token];
  const shares = [0.2, 0.5, 0.7, 0.8, 0.9].map((share) => Math.floor(share * Number(token)));
  const numbers = new Set([...shares, ...[-2, -1, 1, 2].map((step) => Number(token) + step)]);
  return [...numbers].filter((number) => number >= 0 && number !== Number(token)).map(String);
}

/** Each program that differs from `source` in one operator or one number, with the changed line. */
export function* mutantsOf(source: string): Generator<{ source: string; line: string }> {
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const [before, after] = [source.slice(0, index), source.slice(index + token.length)];
    for (const replacement of replacementsOf(token)) {
      const line = `${before.split('\n').at(-1) ?? ''}${replacement}${after.split('\n')[0]}`;
      yield { source: before + replacement + after, line: line.trim() };
    }
  }
}
