// A file that the judge accepts may fail to compile only because this machine lacks something.
import type { Compiler } from './toolchain';

interface Kind {
  /** Where to get it. */
  source: string;
  /** The version that takes all that LeetCode's does. */
  judge: string;
  /** How the lack of a feature shows, in an error or in its line, by the version that brought it. */
  features?: Record<string, RegExp>;
}

export const COMPILERS = {
  'g++': {
    source: 'https://gcc.gnu.org/install/binaries.html',
    judge: '14',
    features: {
      13: /\bformat\(|<format>|\bviews::(?:zip|enumerate|pairwise|adjacent|slide|chunk)|\bfold_left\b/,
      14: /\(\s*this\s+(?:const\s+)?auto\b|\bprint(?:ln)?\(["{]|<print>|<generator>|\branges::to\b/,
    },
  },
  'clang++': { source: 'https://releases.llvm.org', judge: '19' },
  javac: {
    source: 'https://adoptium.net',
    judge: '25',
    features: {
      16: /\brecord \w+\(|method toList\(/,
      21: /method (?:(?:get|add|remove)(?:First|Last)|reversed|clamp)\(/,
      22: /'_' is a keyword/,
    },
  },
  go: {
    source: 'https://go.dev/dl',
    judge: '1.23',
    features: {
      '1.21': /package (?:slices|maps|cmp) is not in|undefined: clear\b/,
      '1.22': /cannot range over .*\bint\b|package math\/rand\/v2 is not in/,
      '1.23':
        /package iter is not in|undefined: (?:maps\.(?:Keys|Values)|slices\.(?:Sorted|Collect))/,
    },
  },
  rustc: { source: 'https://rustup.rs', judge: '1.88', features: { '1.88': /\bE0658\b/ } },
} satisfies Record<string, Kind>;

const GO_MODULE = /github\.com\/emirpasic\/gods(\/v2)?/;
const CRATE = /(?:unresolved import|crate|module)(?: for)? `(rand|regex|itertools)\b/;

/** The library of the judge's that `errors` show to be missing, and how to get it. */
export function missingLibrary(errors: string): string | undefined {
  const module = /(?:provides|providing) package/.test(errors) && GO_MODULE.exec(errors);
  if (module) {
    const version = module.at(1) ? 'latest' : 'v1.18.1';
    return `it needs the library gods, which is not installed; run: go mod download ${module[0]}@${version}`;
  }
  const crate = CRATE.exec(errors)?.[1];
  return (
    crate &&
    `it needs the crate ${crate}. In any Cargo project, run "cargo add ${crate}" and "cargo build --release"; ` +
      `then set RUSTFLAGS to "--extern ${crate} -L PROJECT/target/release/deps"`
  );
}

/**
 * How to begin and end the message that a file does not compile. `evidence` holds the errors, and
 * the lines that they are in.
 */
export function blameOf({ name, version }: Compiler, evidence: string): [string, string?] {
  const kind = (COMPILERS as Partial<Record<string, Kind>>)[name];
  const lacks = (needed: string): boolean =>
    version.localeCompare(needed, 'en', { numeric: true }) < 0;
  const plain = `it does not compile with ${name} ${version}`.trim();
  if (!kind || !lacks(kind.judge)) return [plain];
  const needed = Object.entries(kind.features ?? {}).findLast(
    ([since, sign]) => lacks(since) && sign.test(evidence),
  )?.[0];
  if (needed)
    return [`it needs ${name} ${needed} or later (${kind.source}), and this is ${version}`];
  return [plain, `If the judge accepts it, it needs ${name} ${kind.judge} (${kind.source}).`];
}
