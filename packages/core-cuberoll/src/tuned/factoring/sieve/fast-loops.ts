/** The sieve's inner loops in WebAssembly, or the plain ones where that cannot run. */
import { wasmLoader } from '@puzzles/engine/solver';
import base64 from '../../../../assembly/sieve.wasm.js';
import type { FactorBase } from './factor-base';
import { plainLoops, type Loops } from './plain-loops';
import { createTables, type Shape } from './tables';

/** An instance of assembly/sieve.ts, which names the arguments. */
interface Instance {
  memory: WebAssembly.Memory;
  movePlaces: (...values: number[]) => void;
  addLogs: (...values: number[]) => void;
  nextMarked: (...values: number[]) => number;
  primesAt: (...values: number[]) => number;
}

const PAGE_BYTES = 2 ** 16;

const instantiate = /* @__PURE__ */ wasmLoader(base64);
/** Each instance reserves gigabytes of address space, so one that is not in use is kept. */
let idle: Instance | undefined;

function loopsOf(instance: Instance, base: FactorBase, shape: Shape): Loops {
  const { memory, movePlaces, addLogs, nextMarked, primesAt } = instance;
  const tables = createTables(base, shape, (bytes) => {
    const lacking = bytes - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return memory.buffer;
  });
  const primes = tables.primes.byteOffset;
  const inverses = tables.inverses.byteOffset;
  const limits = tables.quotientLimits.byteOffset;
  const first = tables.firstPlaces.byteOffset;
  const second = tables.secondPlaces.byteOffset;
  const logs = tables.logs.byteOffset;
  const found = tables.found.byteOffset;
  const count = base.primes.length;
  const size = 2 * shape.radius;
  return {
    tables,
    movePlaces: (down) => movePlaces(primes, first, second, down.byteOffset, count),
    addLogs: (from) => addLogs(primes, first, second, logs, size, from, count),
    nextMarked: (from) => nextMarked(size, from),
    primesAt: (place, from, to) =>
      primesAt(primes, inverses, limits, first, second, found, place, from, to),
  };
}

/**
 * Lends `work` the fastest loops that run here. They are its alone, even if a progress callback
 * starts another sieve meanwhile.
 */
export function withFastLoops<T>(base: FactorBase, shape: Shape, work: (loops: Loops) => T): T {
  const instance = idle ?? (instantiate() as Instance | undefined);
  if (!instance) return work(plainLoops(base, shape));
  idle = undefined;
  try {
    return work(loopsOf(instance, base, shape));
  } finally {
    idle = instance;
  }
}
