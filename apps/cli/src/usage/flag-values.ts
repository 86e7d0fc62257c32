/** What a flag takes. */
export interface Value {
  /** Its name in help. */
  placeholder: string;
  /** What it must be, as the end of a sentence. */
  wanted: string;
  /** Undefined for text that is no such value. */
  parse(text: string): string | number | undefined;
}

export function integer(min = -Infinity, max = Infinity): Value {
  const range =
    max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : '';
  return {
    placeholder: 'N',
    wanted: `a whole number${range}`,
    parse(text) {
      const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
      return Number.isSafeInteger(value) && value >= min && value <= max ? value : undefined;
    },
  };
}

export const COUNT_OR_STAR: Value = {
  placeholder: 'N',
  wanted: "a whole number, or '*' for no limit",
  parse: (text) => (text === '*' ? Infinity : integer().parse(text)),
};

export const SECONDS: Value = {
  placeholder: 'SECONDS',
  wanted: 'a number of seconds, such as 2.5, or 0 for no limit',
  parse: (text) => (/^(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?$/.test(text) ? Number(text) : undefined),
};

export function word(placeholder: string): Value {
  return {
    placeholder,
    wanted: `a ${placeholder.toLowerCase()}`,
    parse: (text) => text || undefined,
  };
}

/** One of a fixed set, read in any letter case and under its other names. */
export function choice(values: readonly string[], aliases: Record<string, string> = {}): Value {
  return {
    placeholder: 'NAME',
    wanted: `one of ${values.join(', ')}`,
    parse(text) {
      const given = text.toLowerCase();
      return Object.hasOwn(aliases, given)
        ? aliases[given]
        : values.find((value) => value === given);
    },
  };
}
