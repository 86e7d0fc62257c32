const HEADERS = `algorithm any array bit bitset cassert cctype cfloat chrono cinttypes climits cmath
  complex cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream
  iterator limits list map memory numeric optional queue random ranges regex set span sstream stack
  stdexcept string string_view tuple unordered_map unordered_set utility valarray variant vector`;

/** Stands in for GCC's `bits/stdc++.h` where the compiler has none, as Clang on macOS does not. */
const STANDARD_LIBRARY = HEADERS.split(/\s+/)
  .map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`)
  .join('');

/** Solutions use two internals of GCC's library. Clang's lacks one, and refuses `int` in the other. */
const PRELUDE = `#include <bits/stdc++.h>
#ifndef __GLIBCXX__
namespace std {
template <class T> constexpr T puzzles_lg(T n) { return n > 1 ? 1 + puzzles_lg<T>(n / 2) : 0; }
template <class T> constexpr T puzzles_gcd(T a, T b) { return b ? puzzles_gcd<T>(b, a % b) : a; }
}
#define __lg puzzles_lg
#define __gcd puzzles_gcd
#endif
using namespace std;
`;

/**
 * What LeetCode puts before a solution. The compiler is to include the `header` first, and to look
 * for headers in the folder `fallbacks` last. It is the same for all, so it can be precompiled.
 */
export const CPP_PRELUDE = {
  header: 'prelude.h',
  fallbacks: 'include',
  files: { 'prelude.h': PRELUDE, 'include/bits/stdc++.h': STANDARD_LIBRARY },
};
