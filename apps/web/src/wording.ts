/** A count as people read it: `12,345`. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** `1 move`, `2 moves`. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `0.4 ms`, `35 ms`, `1.2 s`, `10 s`. */
export function formatTime(ms: number): string {
  if (ms >= 999.5) return `${Number((ms / 1000).toFixed(1))} s`;
  return `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`;
}

/** A name from a descriptor as a label: `runLength` and `run-length` both give `Run length`. */
export function toLabel(name: string): string {
  return capitalize(name.replace(/(?<=[a-z])(?=[A-Z])|-/g, ' ').toLowerCase());
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
