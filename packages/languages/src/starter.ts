import type { Signature } from '@puzzles/engine';
import type { LanguageName } from './languages';
import type { Target } from './solution';

type Type = Signature['parameters'][number]['type'];

/** `findMinStep` is `find_min_step`, as the judge names things in Rust. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
}

const TYPES: Record<Exclude<LanguageName, 'javascript'>, Record<Type, string>> = {
  python: { string: 'str', int: 'int', 'int[]': 'List[int]' },
  cpp: { string: 'string', int: 'int', 'int[]': 'vector<int>' },
  java: { string: 'String', int: 'int', 'int[]': 'int[]' },
  typescript: { string: 'string', int: 'number', 'int[]': 'number[]' },
  go: { string: 'string', int: 'int', 'int[]': '[]int' },
  rust: { string: 'String', int: 'i32', 'int[]': 'Vec<i32>' },
};

/** The first line of the function, as the judge's editor shows it. */
export function headerOf(language: LanguageName, { functionName, signature }: Target): string {
  const types = TYPES[language === 'javascript' ? 'typescript' : language];
  const list = (spell: (name: string, type: string) => string): string =>
    (signature?.parameters ?? []).map(({ name, type }) => spell(name, types[type])).join(', ');
  switch (language) {
    case 'python':
      return `def ${functionName}(self, ${list((name, type) => `${name}: ${type}`)}) -> int:`;
    case 'cpp':
      return `int ${functionName}(${list((name, type) => `${type} ${name}`)})`;
    case 'java':
      return `public int ${functionName}(${list((name, type) => `${type} ${name}`)})`;
    case 'javascript':
      return `var ${functionName} = function (${list((name) => name)})`;
    case 'typescript':
      return `function ${functionName}(${list((name, type) => `${name}: ${type}`)}): number`;
    case 'go':
      return `func ${functionName}(${list((name, type) => `${name} ${type}`)}) int`;
    case 'rust': {
      const parameters = list((name, type) => `${snakeCase(name)}: ${type}`);
      return `pub fn ${snakeCase(functionName)}(${parameters}) -> i32`;
    }
  }
}

/** The empty solution that the judge's editor starts with. */
export function starterOf(language: LanguageName, target: Target): string {
  const header = headerOf(language, target);
  const className = target.signature?.className ?? 'Solution';
  const method = `    ${header} {\n        \n    }`;
  switch (language) {
    case 'python':
      return `class ${className}:\n    ${header}\n        pass\n`;
    case 'cpp':
      return `class ${className} {\npublic:\n${method}\n};\n`;
    case 'java':
      return `class ${className} {\n${method}\n}\n`;
    case 'rust':
      return `impl ${className} {\n${method}\n}\n`;
    case 'javascript':
      return `${header} {\n    \n};\n`;
    case 'typescript':
    case 'go':
      return `${header} {\n    \n}\n`;
  }
}
