/** The function that a contestant writes. It returns the answer as a 32-bit integer. */
export interface Signature {
  /** The class that holds the function, in the languages that have one. */
  className: string;
  /** In the order of the call. An `int` has 32 bits. */
  parameters: readonly { name: string; type: 'string' | 'int' | 'int[]' }[];
}

/** The contest that set a puzzle, and how it calls a solution. */
export interface Judge<P = unknown> {
  name: string;
  functionName: string;
  /** Lets `stress` run solutions in languages that need types. */
  signature?: Signature;
  /** What the function is called with. */
  arguments(position: P): unknown[];
}
