/** Scrolls no further than needed to show these parts. If they do not all fit, the later ones win. */
export function reveal(...selectors: string[]): void {
  for (const selector of selectors) {
    document.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }
}
