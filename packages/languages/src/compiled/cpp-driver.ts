import type { Parameter } from './program';

const HEADERS = `algorithm any array bit bitset cassert cctype cfloat chrono cinttypes climits cmath
  complex cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream
  iterator limits list map memory numeric optional queue random ranges regex set span sstream stack
  stdexcept string string_view tuple unordered_map unordered_set utility valarray variant vector`;

/** Stands in for GCC's `bits/stdc++.h` where the compiler has none, as Clang on macOS does not. */
export const STANDARD_LIBRARY = HEADERS.split(/\s+/)
  .map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`)
  .join('');

const DECLARATIONS: Record<Parameter['type'], (name: string) => string> = {
  int: (name) => `int ${name} = puzzles_next();`,
  string: (name) => `std::string ${name}; puzzles_fill(${name});`,
  'int[]': (name) => `std::vector<int> ${name}; puzzles_fill(${name});`,
};

/** The user's function. */
interface Callee {
  /** Its class, if it is a method. */
  type?: string;
  functionName: string;
  /** Its first line. */
  header: string;
}

/**
 * C++98, so that it builds with old TopCoder code too. All but the call comes before the user's
 * code, out of reach of its macros. `PUZZLES_BARE` leaves out what LeetCode includes.
 */
export function cppDriver(
  { type, functionName, header }: Callee,
  parameters: readonly Parameter[],
): string {
  const names = parameters.map((_, index) => `puzzles_${index}`);
  const call = `${functionName}(${names.join(', ')})`;
  // On the heap, since contest classes hold large arrays.
  const body = type
    ? `${type} *puzzles_solution = new ${type}();
  puzzles_answer = puzzles_solution->${call};
  delete puzzles_solution;`
    : `puzzles_answer = ${call};`;

  // After `#define int long long`, a function that keeps the judge's types spells them `signed`.
  const realInt = /\bint\b/.test(header) ? '' : '#undef int';

  return String.raw`#include <cstdio>
#include <exception>
#include <string>
#include <vector>
#ifndef _WIN32
#include <pthread.h>
#endif

static std::FILE *puzzles_requests, *puzzles_replies;
static long long puzzles_answer;
static void puzzles_call();

static int puzzles_next() {
  int value = 0;
  std::fscanf(puzzles_requests, "%d", &value);
  return value;
}

template <class List> void puzzles_fill(List &list) {
  for (int left = puzzles_next(); left > 0; left--) list.push_back(puzzles_next());
}

static void *puzzles_serve(void *) {
  std::fputs("ready\n", puzzles_replies);
  for (int first; std::fflush(puzzles_replies), (first = std::fgetc(puzzles_requests)) != EOF;) {
    std::ungetc(first, puzzles_requests);
    try {
      puzzles_call();
      std::fprintf(puzzles_replies, "%lld\n", puzzles_answer);
    } catch (const std::exception &error) {
      std::string what = error.what();
      std::fprintf(puzzles_replies, "!it threw %s\n", what.substr(0, what.find('\n')).c_str());
    }
    std::fgetc(puzzles_requests); // The end of the line.
  }
  return 0;
}

int main(int, char **paths) {
  puzzles_requests = std::fopen(paths[1], "rb");
  puzzles_replies = std::fopen(paths[2], "wb");
#ifdef _WIN32
  puzzles_serve(0); // The linker sets the size of the stack.
#else
  pthread_attr_t deep;
  pthread_t thread;
  pthread_attr_init(&deep);
  pthread_attr_setstacksize(&deep, 256 << 20);
  if (pthread_create(&thread, &deep, puzzles_serve, 0) == 0) pthread_join(thread, 0);
  else puzzles_serve(0);
#endif
}

#ifndef PUZZLES_BARE
#include <bits/stdc++.h>
using namespace std;
#endif
#define main puzzles_unused_main
#include "solution.cpp"
${realInt}

static void puzzles_call() {
  ${parameters.map(({ type }, index) => DECLARATIONS[type](names[index])).join('\n  ')}
  ${body}
}
`;
}
