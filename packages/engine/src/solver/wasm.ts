/** The part of the WebAssembly API that is used here. A platform may lack it altogether. */
interface WebAssemblyApi {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports?: object) => { exports: unknown };
}

/**
 * Returns a function that makes an instance of a WebAssembly module, synchronously, and gives its
 * exports. The module is compiled on the first call. Browsers allow that only up to 4 KB on a
 * page's main thread.
 *
 * The function returns undefined where the module cannot run: without WebAssembly or SIMD, under a
 * content security policy that forbids it, or when its memory cannot be reserved. The caller then
 * uses plain code. A refusal is remembered, because the runtime may collect garbage before each.
 *
 * ```js
 * import { wasmLoader } from '@puzzles/engine/solver';
 *
 * const loadEmptyModule = wasmLoader('AGFzbQEAAAA=');
 * console.log(Object.keys(loadEmptyModule())); // => []
 * ```
 */
export function wasmLoader(base64: string): (imports?: object) => unknown {
  let module: object | undefined;
  let isRefused = false;
  return (imports) => {
    const api = (globalThis as { WebAssembly?: WebAssemblyApi }).WebAssembly;
    if (!api || isRefused) return undefined;
    try {
      module ??= new api.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
      return new api.Instance(module, imports).exports;
    } catch {
      isRefused = true;
      return undefined;
    }
  };
}
