import type { Target } from '../target';
import { spell, TYPE_NAMES, type Spelling } from '../types';
import { needSignature } from './program';

const TYPES: Spelling = {
  ...TYPE_NAMES.cpp,
  string: 'std::string',
  array: (item) => `std::vector<${item} >`,
};

/**
 * Answers in a copy of the process, and ends as that did if it gave no answer. The functions are
 * declared here since their headers take names that solutions use, such as `link` and `wait`.
 */
const IN_A_COPY = `namespace puzzles { extern "C" { int fork(); int waitpid(int, int *, int); } }

static void puzzles_answer_in_copy() {
  const int answered = 113;
  int status = 0, copy = puzzles::fork();
  if (copy == 0) puzzles_answer(), _Exit(answered);
  if (copy < 0 || puzzles::waitpid(copy, &status, 0) < 0) std::perror("fork"), _Exit(1);
  int killer = status & 127, code = killer ? 128 + killer : status >> 8;
  if (code != answered) _Exit(code);
}`;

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
 * code, out of reach of its macros. A `processPerCase` needs `fork`, which Windows lacks.
 */
export function cppDriver({ type, functionName, header }: Callee, target: Target): string {
  const { parameters } = needSignature(target);
  const names = parameters.map((_, index) => `puzzles_${index}`);
  const reads = parameters.map(
    ({ type }, index) => `${spell(type, TYPES)} ${names[index]}; puzzles_read(${names[index]});`,
  );
  const call = `${functionName}(${names.join(', ')})`;
  // On the heap, since contest classes hold large arrays.
  const body = type
    ? `${type} *puzzles_solution = new ${type}();
  puzzles_returned = puzzles_solution->${call};
  delete puzzles_solution;`
    : `puzzles_returned = ${call};`;

  // After `#define int long long`, a function that keeps the judge's types spells them `signed`.
  const realInt = /\bint\b/.test(header) ? '' : '#undef int';

  return String.raw`#include <cstdio>
#include <exception>
#include <stdlib.h>
#include <string>
#include <vector>
#ifndef _WIN32
#include <pthread.h>
#endif

static std::FILE *puzzles_requests, *puzzles_replies;
static char *puzzles_unread;
static long long puzzles_returned;
static void puzzles_call();

static long long puzzles_next() { return strtoll(puzzles_unread, &puzzles_unread, 10); }

template <class Item> void puzzles_read(Item &item) { item = puzzles_next(); }

inline void puzzles_read(std::string &text) {
  text.resize(puzzles_next());
  for (size_t at = 0; at < text.size(); at++) text[at] = puzzles_next();
}

// With no room to spare, so that a sanitizer sees an index past the end.
template <class Item> void puzzles_read(std::vector<Item> &list) {
  std::vector<Item>(puzzles_next()).swap(list);
  for (size_t at = 0; at < list.size(); at++) puzzles_read(list[at]);
}

static void puzzles_answer() {
  try {
    puzzles_call();
    std::fprintf(puzzles_replies, "%lld\n", puzzles_returned);
  } catch (const std::exception &error) {
    std::string what = error.what();
    std::fprintf(puzzles_replies, "!it threw %s\n", what.substr(0, what.find('\n')).c_str());
  }
  std::fflush(puzzles_replies);
}

${target.processPerCase ? IN_A_COPY : ''}

static void *puzzles_serve(void *) {
  std::fputs("ready\n", puzzles_replies);
  std::fflush(puzzles_replies);
  std::string line;
  for (int next; (next = std::fgetc(puzzles_requests)) != EOF;) {
    line += char(next);
    if (next != '\n') continue;
    puzzles_unread = const_cast<char *>(line.c_str());
    ${target.processPerCase ? 'puzzles_answer_in_copy' : 'puzzles_answer'}();
    line.clear();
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

#define main puzzles_unused_main
#include "solution.cpp"
${realInt}

static void puzzles_call() {
  ${reads.join('\n  ')}
  ${body}
}
`;
}
