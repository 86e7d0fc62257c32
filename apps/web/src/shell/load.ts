/**
 * Waits for a part of the app that is fetched on demand, and words a failure for the user. What the
 * browser throws then says nothing of use, least of all in a worker.
 */
export async function load<T>(what: string, fetchPart: () => Promise<T>): Promise<T> {
  try {
    return await fetchPart();
  } catch (cause) {
    throw loadError(what, cause);
  }
}

export function loadError(what: string, cause: unknown): Error {
  return new Error(`${what} could not be loaded. Check the connection.`, { cause });
}
