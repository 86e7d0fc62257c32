import { InputError } from '../errors';

/**
 * - `heuristic`: it is above the cost of a real way to a goal, or is not a number.
 * - `key`: it merges states that behave differently, or is not a valid key.
 * - `mutation`: a function changes a state that it should leave alone.
 * - `undo`: it does not restore the state.
 * - `undoes`: it says yes to a move that does not lead back, or gives no `true` or `false`.
 * - `error`: a function throws, or returns something else that a search would refuse, such as
 *   `predecessors` that do not match the moves.
 */
export type FaultKind = 'heuristic' | 'key' | 'mutation' | 'undo' | 'undoes' | 'error';

/** A mistake in a problem, which can make a search give a wrong answer. */
export interface Fault {
  kind: FaultKind;
  /** What is wrong, with a state that shows it. */
  message: string;
}

/** Thrown for a fault after which the states in hand cannot be trusted, so that the check ends. */
export class FatalFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

/** The fault that an error shows, which was thrown while the check was at the state `where`. */
export function faultOf(error: unknown, where: string): Fault {
  if (error instanceof FatalFault) return { kind: error.kind, message: error.message };
  if (!(error instanceof InputError)) {
    return { kind: 'error', message: `at ${where}, the problem threw ${String(error)}` };
  }
  return { kind: kindOf(error), message: `at ${where}, ${error.message}` };
}

/** The kind of fault for the member that an error names. */
export function kindOf({ field }: InputError): FaultKind {
  if (field === 'keyRange') return 'key';
  return field === 'key' || field === 'heuristic' || field === 'undoes' ? field : 'error';
}
