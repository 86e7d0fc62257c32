import type { LanguageName } from './languages';
import { classNameOf, isLeetCodeStyle, type Target } from './target';
import { spell, TYPE_NAMES } from './types';

/** `findMinStep` is `find_min_step`, as the judge names things in Rust. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter}`).toLowerCase();
}

/** Each parameter, as `write` puts its name and its type together. */
function parametersOf(
  language: LanguageName,
  { signature }: Target,
  write: (name: string, type: string) => string,
): string[] {
  const parameters = signature?.parameters ?? [];
  return parameters.map(({ name, type }) => write(name, spell(type, TYPE_NAMES[language])));
}

/** The first line of the function, as the judge's editor shows it. */
export function headerOf(language: LanguageName, target: Target): string {
  const { functionName } = target;
  const list = (write: (name: string, type: string) => string): string =>
    parametersOf(language, target, write).join(', ');
  switch (language) {
    case 'python':
      return `def ${functionName}(self, ${list((name, type) => `${name}: ${type}`)}) -> int:`;
    case 'cpp': {
      const mark = (type: string): string =>
        type.startsWith('vector') && isLeetCodeStyle(target) ? '&' : '';
      return `int ${functionName}(${list((name, type) => `${type}${mark(type)} ${name}`)})`;
    }
    case 'java':
      return `public int ${functionName}(${list((name, type) => `${type} ${name}`)})`;
    case 'javascript':
      return `var ${functionName} = function(${list((name) => name)})`;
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
  const className = classNameOf(target);
  const method = `    ${header} {\n        \n    }`;
  const plain = `${header} {\n    \n}`;
  switch (language) {
    case 'python':
      return `class ${className}:\n    ${header}\n        pass\n`;
    case 'cpp':
      return `class ${className} {\npublic:\n${method}\n};\n`;
    case 'java':
      return `class ${className} {\n${method}\n}\n`;
    case 'rust':
      return `impl ${className} {\n${method}\n}\n`;
    case 'javascript': {
      const types = parametersOf(language, target, (name, type) => ` * @param {${type}} ${name}\n`);
      return `/**\n${types.join('')} * @return {number}\n */\n${plain};\n`;
    }
    case 'typescript':
      return `${plain};\n`;
    case 'go':
      return `${plain}\n`;
  }
}
