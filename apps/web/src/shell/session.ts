// Texts that outlive a reload of this browser tab. Storage may be forbidden or full, and then they
// last only as long as the page.
const texts = new Map<string, string>();

const PREFIX = 'puzzles ';

export function saveText(key: string, text: string): void {
  texts.set(key, text);
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // `texts` has it.
  }
}

export function savedText(key: string): string | undefined {
  try {
    return texts.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}
