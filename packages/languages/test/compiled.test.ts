import { describe, expect, test } from 'vitest';
import {
  cppProgram,
  decodeReply,
  encodeRequest,
  goProgram,
  javaProgram,
  rustProgram,
} from '../src/compiled';
import { target } from './target';

const JOINERS = {
  cpp: (text) => cppProgram(text, target, () => false),
  java: (text) => javaProgram(text, target),
  go: (text) => goProgram(text, target),
  rust: (text) => rustProgram(text, target),
};

/** In each file, what holds `gone` must be erased, and what holds `kept` must stay on its line. */
test.each([
  [
    'cpp',
    '#define A kept\nstruct Solution { int countUp() { gone; } };\nstruct Solution { int countUp() { kept; } };',
  ],
  [
    'cpp',
    'class Solution {\nint a(int) { kept; }\nint a(char) { kept; }\nint countUp(int b) { gone; }\nint countUp(int c) { kept; } };',
  ],
  ['cpp', '#if 1\nint countUp() { kept; }\n#else\nint countUp() { kept; }\n#endif'],
  ['cpp', 'int countUp() { "}"; kept; }\n#ifdef kept\nint main() { gone; }\n#endif'],
  ['cpp', '#include "gone.h"\n#line 9 "gone"\nint countUp() { kept; }'],
  ['cpp', '// BEGIN CUT HERE\ngone\n// END CUT HERE\nint countUp() { kept; }'],
  [
    'java',
    'package gone;\nimport gone.A;\nclass A { int countUp() { kept; }\n@Test void a() { gone; } }',
  ],
  [
    'java',
    'class A { int countUp() { gone; } }\nimport java.awt.*;\nclass A { int countUp() { kept; } }',
  ],
  ['go', 'package gone\nimport (\n"gone"\n)\nfunc countUp() { gone }\nfunc countUp() { kept }'],
  [
    'go',
    'func (a A) f() { kept }\nfunc (b *B) f() { kept }\nfunc countUp() {}\nfunc main() { gone }',
  ],
  ['rust', "use crate::gone;\nfn count_up<'a>() { '{'; kept }\n#[test]\nfn a() { gone }"],
  ['go', 'func größe() { kept }\nfunc grün() { kept }\nfunc countUp() {}'],
  ['java', 'class Añadir { kept }\nclass Año { int countUp() { kept; } }'],
  ['rust', 'use gone::{gone, A};\nuse gone::*;\nuse regex::kept;\nfn count_up() {}'],
  ['rust', 'use std::{cmp, mem};\nuse cmp::kept;\nmod own {}\nuse own::kept2;\nfn count_up() {}'],
  ['rust', 'impl A { fn count_up() { gone }\nfn a() { kept } }\nimpl A { fn count_up() { kept } }'],
])('%s: %j', (language, text) => {
  const linesWithKept = (code) =>
    code
      .trimEnd()
      .split('\n')
      .flatMap((line, index) => (line.includes('kept') ? index : []));
  const { files, solution } = JOINERS[language](text);
  expect(files[solution]).not.toContain('gone');
  expect(linesWithKept(files[solution])).toEqual(linesWithKept(text));
});

test.each(Object.keys(JOINERS))('%s: a function in a comment is no function', (language) => {
  const text = '// int countUp() {}\n/* fn count_up() {} */';
  expect(() => JOINERS[language](text)).toThrow(/defines no function count/);
});

test("cpp: a macro for int reaches the call only if the function's types use it", () => {
  const driverOf = (header) =>
    JOINERS.cpp(`#define int long long\n${header} {}`).files['driver.cpp'];
  expect(driverOf('signed countUp(string a, vector<signed> b)')).toContain('#undef int');
  expect(driverOf('int countUp(string a, vector<int> b)')).not.toContain('#undef int');
});

describe('the lines on the pipes', () => {
  const program = JOINERS.cpp('int countUp() {}');
  const taking = (type) => ({ signature: { parameters: [{ name: 'value', type }] } });

  test('each inner list follows its length too, and a character is its code', () => {
    expect(encodeRequest(program, taking('character[][]'), [[['A'], []]])).toBe('2 1 65 0');
    expect(() => encodeRequest(program, taking('character'), ['é'])).toThrow(/cannot hold .* é/);
  });

  test('a string and a list each follow their length', () => {
    expect(encodeRequest(program, target, ['Aé', [-5, 7n]])).toBe('3 65 195 169 2 -5 7');
  });

  test('a number past 32 bits is refused, never cut', () => {
    expect(() => encodeRequest(program, target, ['', [2 ** 31]])).toThrow(
      /steps .*32-bit.*2147483648/,
    );
  });

  test('a reply is an integer, another value, or a crash', () => {
    expect(['-1', '1.0', '!it threw'].map(decodeReply)).toEqual([
      { kind: 'answer', value: -1 },
      { kind: 'answer', value: '1.0' },
      { kind: 'crash', detail: 'it threw' },
    ]);
  });
});
