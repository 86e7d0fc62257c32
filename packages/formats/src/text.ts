// All but tab and line feed, and the marks that reorder a line of text.
const CONTROL = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells control characters as `\u001b`, so that a terminal shows them instead of obeying them. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const EXCERPT_LENGTH = 40;

/** The user's text in quotes, short enough for a message. */
export function excerpt(text: string): string {
  const shown = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text;
  return escapeControls(JSON.stringify(shown));
}
