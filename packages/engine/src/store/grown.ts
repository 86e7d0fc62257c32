/** A copy of `column` with twice the room, or more while it is small. */
export function grown<T extends Uint8Array | Int32Array | Float64Array>(column: T): T {
  const length = column.length * (column.length < 2 ** 18 ? 8 : 2);
  const larger = new (column.constructor as new (length: number) => T)(length);
  larger.set(column);
  return larger;
}
