/**
 * Reports work done, in units of about a microsecond, and throws the engine's `Halt` when a limit is
 * reached. Every loop that can run for long calls it.
 */
export type Spend = (work: number) => void;
