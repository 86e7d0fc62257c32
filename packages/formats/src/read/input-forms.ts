// Apart from `detect`, so that naming the forms loads no reader.

/** The forms that cases are read in. `csv` is any table under a header. */
export const INPUT_FORMS = ['json', 'csv', 'paste', 'plain'] as const;
export type InputForm = (typeof INPUT_FORMS)[number];
