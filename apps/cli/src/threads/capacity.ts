/**
 * How many threads this process can afford. Node aborts the whole process if a thread cannot reserve
 * its address space, so a limit on that (`ulimit -v`) must be respected in advance.
 */
import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { InputError } from '@puzzles/engine';

const MIB = 2 ** 20;
/** The memory that a thread should have to itself, in MiB like every size here. */
const THREAD_SHARE = 1024;
/** With less free address space than this, not even one thread is started. */
const LEAST_SHARE = 256;
const LEAST_HEAP = 64;
/** What a first thread reserves before it does any work: code, stack, and the C library's arenas. */
const THREAD_OVERHEAD = 400;
/** What a WebAssembly memory of any size reserves if it can. Each thread may hold one. */
const WASM_RESERVATION = 10 * 1024;

const USUAL_LIMITS: ResourceLimits = {
  // Room for compiled code. The default reserves 512 MiB, of which a solver uses about one.
  codeRangeSizeMb: 32,
};

export interface Capacity {
  threads: number;
  resourceLimits: ResourceLimits;
}

/** The first number after `label` in one of Linux's files on this process. */
function readFigure(file: string, label: string): number | undefined {
  try {
    const figure = new RegExp(`^${label}\\s+(\\d+)`, 'm').exec(readFileSync(file, 'latin1'));
    return figure ? Number(figure[1]) : undefined;
  } catch {
    return undefined;
  }
}

/** The address space that the process may still reserve. Only Linux is known to limit it. */
function freeAddressSpace(): number {
  const limitBytes = readFigure('/proc/self/limits', 'Max address space');
  if (limitBytes === undefined) return Infinity;
  return limitBytes / MIB - (readFigure('/proc/self/status', 'VmSize:') ?? 0) / 1024;
}

/** As many of the `wanted` threads as fit in `free` MiB of address space, and the heap of each. */
export function capacityFor(wanted: number, free = freeAddressSpace()): Capacity {
  if (free === Infinity) return { threads: wanted, resourceLimits: USUAL_LIMITS };
  // What is left when the main thread and the others have taken all the memories that fit.
  const sure = Math.max(free % WASM_RESERVATION, free - (wanted + 1) * WASM_RESERVATION);
  if (free < LEAST_SHARE)
    throw new InputError('there is no room for a worker thread; raise the limit of ulimit -v');
  const threads = Math.max(1, Math.min(wanted, Math.floor(sure / THREAD_SHARE)));
  // A thread that fills its heap ends alone. The other half of its share is for typed arrays.
  const maxOldGenerationSizeMb = Math.max(
    LEAST_HEAP,
    Math.floor((sure / threads - THREAD_OVERHEAD) / 2),
  );
  return { threads, resourceLimits: { ...USUAL_LIMITS, maxOldGenerationSizeMb } };
}

/** One thread a core, as far as the memory goes. */
export function usualThreadCount(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity) / MIB;
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / THREAD_SHARE)));
}
