// LeetCode runs C++ under two sanitizers, which stop a program at a bad address or at undefined behaviour.

/** These checks double the time to compile, and nearly all that they find is a bad address too. */
const COSTLY = '-fno-sanitize=null,alignment,vptr,object-size,nonnull-attribute';

/** The options that turn both on. Only Clang's check of pointers sees a negative index. */
export function sanitizerOptions(isClang: boolean): string[] {
  return [
    '-fsanitize=address,undefined',
    isClang ? COSTLY : `${COSTLY},pointer-overflow`,
    '-fno-sanitize-recover=all',
    '-D_GLIBCXX_SANITIZE_VECTOR',
    '-g1',
  ];
}

/** The checks that need no library, and so work with any compiler. */
export const TRAP_OPTIONS = [
  '-fsanitize=return,signed-integer-overflow,shift,bounds',
  '-fsanitize-undefined-trap-on-error',
  '-D_GLIBCXX_ASSERTIONS',
];

export function noSanitizers(compiler: string): string {
  return (
    `The sanitizers of ${compiler} do not work here, and the judge has them. ` +
    'So a bad index or pointer may have gone unseen, and a crash has no line.'
  );
}

/** A leak is no fault, and only the place of the fault itself is wanted. */
export const SANITIZER_SETTINGS = {
  ASAN_OPTIONS:
    'detect_leaks=0:malloc_context_size=0:quarantine_size_mb=16:verify_asan_link_order=0:stack_trace_format=%S',
  UBSAN_OPTIONS: 'print_stacktrace=1:stack_trace_format=%S',
};

const REPORT = /^.*(?:runtime error: (.*)|ERROR: AddressSanitizer: (?:attempting )?([\w-]+))/m;
const MEANINGS: [RegExp, string][] = [
  [/^stack-overflow/, 'the recursion is too deep'],
  [/-(?:over|under)flow$/, 'an index is out of range'],
  [/use-after/, 'a reference or an iterator has outlived its object'],
  [/^SEGV/, 'a bad index or pointer'],
  [/^(?:allocator|requested)/, 'it is out of memory'],
];

/** A sanitizer's report in one line, with the innermost line of `solution.cpp` that it names. */
export function explainReport(stderr: string): string | undefined {
  const report = REPORT.exec(stderr);
  if (!report) return undefined;
  const kind = report.at(2);
  const meaning = MEANINGS.find(([sign]) => sign.test(kind ?? ''))?.[1] ?? 'a bad use of memory';
  const what = kind ? `${meaning}: AddressSanitizer reports ${kind}` : report[1];
  const place = /\bsolution\.cpp:\d+/.exec(stderr.slice(report.index))?.[0];
  return `runtime error: ${what}${place ? ` (${place})` : ''}`;
}
