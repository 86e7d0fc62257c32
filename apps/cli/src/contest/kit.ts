/** What a problem package cannot derive for a puzzle without typed fields. It holds the judge's limits. */
export interface Kit {
  /** The rules and the section on the input, in LaTeX. */
  statement: string;
  /** The validator's `read_case`, in Python. */
  readCase: string;
  /** A right solution, in C++. */
  accepted: string;
}
