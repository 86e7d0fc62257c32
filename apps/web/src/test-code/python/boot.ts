import type { loadPyodide, PyodideAPI } from 'pyodide';
import lockUrl from 'pyodide/pyodide-lock.json?url';
import glueUrl from 'pyodide/pyodide.asm.mjs?url';
import wasmUrl from 'pyodide/pyodide.asm.wasm?url';
import loaderUrl from 'pyodide/pyodide.mjs?url';
import libraryUrl from 'pyodide/python_stdlib.zip?url';

async function download(url: string, onBytes: (count: number) => void): Promise<Blob> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} answered ${status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

/**
 * Starts Pyodide, which is CPython compiled to WebAssembly, from the app's own folder.
 *
 * Left to fetch its files, Pyodide tells no progress, and waits for ever if the WebAssembly does not
 * arrive or has the wrong media type. So they are fetched here, and its `fetch` gets these alone.
 */
export async function bootPython(onDownload: (bytes: number) => void): Promise<PyodideAPI> {
  let bytes = 0;
  const urls = [wasmUrl, libraryUrl, lockUrl].map((url) => new URL(url, location.href).href);
  const files = await Promise.all(
    urls.map((url) => download(url, (n) => onDownload((bytes += n)))),
  );
  // A host may answer with a page of its own in place of a file that it lacks.
  const wasm = await WebAssembly.compile(await files[0].arrayBuffer());
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  globalThis.fetch = (request) => {
    const index = urls.indexOf(new Request(request).url);
    if (index < 0) return Promise.reject(new Error('a solution has no network'));
    return Promise.resolve(new Response(files[index]));
  };

  const loader = (await import(/* @vite-ignore */ loaderUrl)) as {
    loadPyodide: typeof loadPyodide;
  };
  return loader.loadPyodide({
    indexURL: new URL('.', new URL(glueUrl, location.href)).href,
    // The order of a set can decide an answer, and a test should repeat.
    env: { PYTHONHASHSEED: '0' },
  });
}
