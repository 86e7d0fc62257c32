/** Wraps text in a terminal style, given as the parameters of an SGR sequence, such as `1;31`. */
export type Paint = (style: string, text: string) => string;

/** Paints on a terminal that has colours, or with `FORCE_COLOR`, and never with `NO_COLOR`. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted =
    FORCE_COLOR === undefined
      ? stream.isTTY && TERM !== 'dumb'
      : !/^(?:0|false)$/.test(FORCE_COLOR);
  return wanted && !NO_COLOR ? (style, text) => `\x1b[${style}m${text}\x1b[0m` : (_, text) => text;
}
