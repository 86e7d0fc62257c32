/** A name from a descriptor as a label: `runLength` and `run-length` both give `Run length`. */
export function toLabel(name: string): string {
  return capitalize(name.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase());
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
