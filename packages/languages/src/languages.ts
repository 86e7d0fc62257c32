export type LanguageName = 'python' | 'cpp' | 'java' | 'javascript' | 'typescript' | 'go' | 'rust';

export interface Language {
  name: LanguageName;
  /** Its name for people. */
  title: string;
  /** In lower case, the usual one first. */
  extensions: readonly string[];
}

export const LANGUAGES: readonly Language[] = [
  { name: 'python', title: 'Python', extensions: ['.py', '.py3', '.python3'] },
  { name: 'cpp', title: 'C++', extensions: ['.cpp', '.cc', '.cxx', '.c++', '.hpp', '.h'] },
  { name: 'java', title: 'Java', extensions: ['.java'] },
  { name: 'javascript', title: 'JavaScript', extensions: ['.js', '.mjs', '.cjs'] },
  { name: 'typescript', title: 'TypeScript', extensions: ['.ts', '.mts', '.cts'] },
  { name: 'go', title: 'Go', extensions: ['.go'] },
  { name: 'rust', title: 'Rust', extensions: ['.rs'] },
];

/** The language that a file's name shows, if any. */
export function languageOf(fileName: string): Language | undefined {
  const name = fileName.toLowerCase();
  return LANGUAGES.find(({ extensions }) => extensions.some((ending) => name.endsWith(ending)));
}
