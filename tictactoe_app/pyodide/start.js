// Starts Python in a worker, from files that are already downloaded. It is put before the script of
// the game's worker, and before that of the checker's.

/** `wasm` is a compiled module, and the other files are blobs. */
async function startPyodide({ loader, glue, wasm, libraries }, options) {
  const load = (script) => import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([loader, glue].map(load));
  return new Promise((resolve, reject) => {
    // Pyodide cannot be handed its compiled module, and would wait for ever if that failed.
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
    const stdLibURL = URL.createObjectURL(libraries);
    loadPyodide({ createPyodideModule, indexURL: "data:,", stdLibURL, ...options }).then(resolve, reject);
  });
}

// Running Python reads item 0 of its interrupt buffer all the time, and takes what it finds as a
// signal. This one is a clock, so it needs no other thread and no shared memory.
function alarm(signal, seconds) {
  let [reads, due] = [0, 0];
  return {
    get 0() {
      if (++reads % 64 || performance.now() < due) return 0; // the time is slow to ask for
      due = performance.now() + seconds * 1000;
      return signal;
    },
    set 0(_) {},
  };
}

/** Starts Python with `files.package`, a zip of modules, ready to be imported. */
async function startWithPackage(files) {
  // Pyodide takes this function for a sign that it cannot import modules.
  globalThis.importScripts = undefined;
  const wasm = await WebAssembly.compile(await files.wasm.arrayBuffer());
  const python = await startPyodide({ ...files, wasm }, { lockFileContents: await files.lock.text() });
  python.unpackArchive(await files.package.arrayBuffer(), "zip", { extractDir: python.sitePackages });
  return python;
}
