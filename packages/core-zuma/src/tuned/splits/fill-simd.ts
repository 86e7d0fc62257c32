import { wasmLoader } from '@puzzles/engine/solver';
import base64 from '../../../assembly/splits.wasm.js';
import type { Filler, Layout } from './fill';

/** The exports of assembly/splits.ts. */
interface Kernel {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  setBoard(length: number, runLength: number, width: number, rowSize: number): number;
  fillRow: Filler['fillRow'];
}

const PAGE_BYTES = 65_536;

const load = /* @__PURE__ */ wasmLoader(base64);

/** An instance is taken while it fills a table, since a progress callback may start another solve. */
let idle: Kernel | undefined;

function reserve({ memory }: Kernel, bytes: number): boolean {
  const pages = Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES);
  try {
    if (pages > 0) memory.grow(pages);
    return true;
  } catch {
    return false;
  }
}

/** Fills the same table as `plainFiller`, or is undefined where WebAssembly SIMD cannot run. */
export function simdFiller({
  nextAlike,
  runLength,
  width,
  rowSize,
  cellCount,
}: Layout): Filler | undefined {
  const kernel = idle ?? (load() as Kernel | undefined);
  if (!kernel) return undefined;
  const table = kernel.setBoard(nextAlike.length, runLength, width, rowSize);
  if (!reserve(kernel, table + 2 * cellCount)) return undefined;
  idle = undefined;
  const { buffer } = kernel.memory;
  new Uint16Array(buffer).set(nextAlike);
  return {
    fillRow: kernel.fillRow,
    finish: () => new Uint16Array(buffer, table, cellCount).slice(),
    release() {
      idle = kernel;
    },
  };
}
