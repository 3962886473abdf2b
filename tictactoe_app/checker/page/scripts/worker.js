// Runs in the sandbox, after pyodide.js: Python, the checks and the student's code.

onmessage = async ({ data, ports: [port] }) => {
  const post = (message) => port.postMessage(message);
  const explain = (error) => post({ crash: String(error?.message ?? error) });
  try {
    const run = await start(data, post);
    port.onmessage = ({ data: { request, blobs } }) => {
      try {
        post({ result: run(request, blobs) });
      } catch (error) {
        explain(error);
      }
    };
    post({ result: {} });
  } catch (error) {
    explain(error);
  }
};

async function start({ files, lock }, post) {
  // Pyodide takes this function for a sign that it cannot import modules.
  globalThis.importScripts = undefined;
  const wasm = await WebAssembly.compile(await files.wasm.arrayBuffer());
  const python = await startPyodide({ ...files, wasm }, { lockFileContents: lock });
  python.unpackArchive(await files.checker.arrayBuffer(), "zip", { extractDir: python.sitePackages });
  const commands = python.pyimport("tictactoe_app.checker.page.inside.commands");
  const loadHost = new Function(await files.host.text());
  const { parse, stringify } = JSON;

  /** Returns the function that handles a request as text. A host that fails gives no answer. */
  function startJavaScript() {
    loadHost();
    const handle = createHost({ now: () => performance.now() / 1000 });
    return (request, answer) => {
      try {
        handle(parse(request), (value) => answer(stringify(value)));
      } catch (error) {
        if (error?.name === "PythonError") throw error;
      }
    };
  }

  return (request, blobs) => {
    const worker = {
      post: (news) => post({ news: parse(news) }),
      beat: (number, seconds) => post({ wait: { number, seconds } }),
      read: (path) => new FileReaderSync().readAsArrayBuffer(blobs.get(path)),
      start_javascript: startJavaScript,
      start_alarm: (signal, seconds) => python.setInterruptBuffer(alarm(signal, seconds)),
    };
    return parse(commands.run(stringify(request), worker));
  };
}
