/** What a line looks like, whichever puzzle it is meant for. These are evidence, never proof. */

/** A longer line is judged by its start. */
const LOOKED_AT = 400;

/** Whether letters are spelled as a word is: `Week`, but not `WRRBBW` or `ABAABB`. */
function isWord(token: string): boolean {
  if (/[^\p{ASCII}]/u.test(token)) return true;
  const letters = new Set(token.toLowerCase()).size;
  return /[aeiou]/i.test(token) && letters * 2 > Math.min(token.length, 8);
}

function tokensOf(text: string): string[] {
  return text.slice(0, LOOKED_AT).match(/\p{L}+/gu) ?? [];
}

/** Whether a line is written in words: `Week 3`, `return best`, `My tests`. */
export function isWordy(text: string): boolean {
  if (/^[A-Z][a-z]+ #?\d+$/.test(text)) return true;
  const tokens = tokensOf(text);
  const words = tokens.filter(isWord);
  return words.length * 2 >= tokens.length && words.some((word) => word.length > 1);
}

/** Whether a line begins as a title does: with a capital and small letters, or in another script. */
export function isCapitalised(text: string): boolean {
  return /^[^\p{L}\d]{0,9}(?:\p{Lu}\p{Ll}|\p{Lo})/u.test(text);
}

/** Whether a line is running text. */
export function isSentence(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  if (/\p{Lo}{6}/u.test(start)) return true;
  const words = tokensOf(start).filter((token) => /\p{Ll}/u.test(token) && isWord(token));
  return words.length >= 4 || (words.length >= 2 && /\p{L}[.?!]$/u.test(start.trim()));
}

/** Whether a line is a few words that head something: `Week 3`, `Total`. */
export function isHeadline(text: string): boolean {
  return isCapitalised(text) && isWordy(text);
}

export function isOneCase(text: string): boolean {
  return text === text.toUpperCase() || text === text.toLowerCase();
}

const CODE = [
  // A declaration.
  /^(?:import|package|using|use|class|def|fn|func|function|impl|struct|typedef|template|namespace|module) [\w.{*<(][^ ]*(?:$|.*[;:{(=]| import | as | from )/,
  /^(?:from \S+ import|(?:pub|public|private|protected|static|const|let|var|val|int|long|void|bool|auto|string|vector)\b.*[;={(])/,
  // A statement.
  /^(?:(?:if|elif|else|for|while|switch|try)\b.*[:{)]$|return\b(?: \S+$|.*[;()[\]]|$))/,
  /\w\(.*\)\s*[;:{]?$|^[A-Za-z_][\w.[\]]* [-+*:]?= \S|[=!]=|\+\+|&&|::|[\w)\]] ?\{$/,
  // The end of a block.
  /^\}[\s){};,]*$/,
];

/** Whether a line is written as a program's is. */
export function isCode(text: string): boolean {
  const start = text.slice(0, LOOKED_AT).trim();
  return CODE.some((pattern) => pattern.test(start));
}
