// A prelude is what LeetCode puts before a solution: the standard library, and its namespace.

const USUAL = `algorithm array bit bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib
  cstring deque functional iostream limits list map memory numeric queue set sstream stack string
  tuple unordered_map unordered_set utility vector`;
const RARE = `any chrono cinttypes complex ctime format forward_list fstream iomanip iterator optional
  random ranges regex span stdexcept string_view valarray variant`;

function includesOf(headers: string): string {
  const include = (name: string): string =>
    `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`;
  return headers.split(/\s+/).map(include).join('');
}

/** Solutions use two internals of GCC's library. Clang's lacks one, and refuses `int` in the other. */
const ENDING = `#ifndef __GLIBCXX__
namespace std {
template <class T> constexpr T puzzles_lg(T n) { return n > 1 ? 1 + puzzles_lg<T>(n / 2) : 0; }
template <class T> constexpr T puzzles_gcd(T a, T b) { return b ? puzzles_gcd<T>(b, a % b) : a; }
}
#define __lg puzzles_lg
#define __gcd puzzles_gcd
#endif
using namespace std;
`;

const files: Record<string, string> = {
  'usual/prelude.h': includesOf(USUAL) + ENDING,
  'usual/bits/stdc++.h': '',
  'whole/prelude.h': `#include <bits/stdc++.h>\n${ENDING}`,
  'whole/bits/stdc++.h': includesOf(`${USUAL} ${RARE}`),
};

/** A compiler is to include a `header` first, and to look for more in its `folder`. */
export const CPP_PRELUDES = {
  /** Enough for most, and twice as quick. Its folder comes first, to empty `bits/stdc++.h`. */
  usual: { header: 'usual/prelude.h', folder: 'usual' },
  /** Its folder comes last, to stand in for `bits/stdc++.h`, which Clang on macOS lacks. */
  whole: { header: 'whole/prelude.h', folder: 'whole' },
  files,
};
