// Python's end. The page starts one worker for the app, and that starts another for the searches.
// pyodide.js comes before this script.

const inside = (python, name) => python.pyimport(`tictactoe_app.hosting.export.inside.${name}`);

onmessage = ({ data }) => (name === "searches" ? runSearches(data) : runApp(data));

async function runApp(site) {
  const waiting = [];
  onmessage = ({ data }) => waiting.push(data);
  let failure = "download";
  try {
    const [files, script] = await Promise.all([download(site.files), keepThisScript()]);
    failure = "browser";
    const parts = { ...files, wasm: await WebAssembly.compile(await files.wasm.arrayBuffer()), site };
    failure = "python";
    const python = await startPython(parts);
    const searches = new Searches(script, parts);
    const start = inside(python, "start");
    const transport = start.start((socket, packet) => postMessage({ socket, packet }), searches.send);
    onmessage = ({ data }) => transport.receive(...data);
    for (const message of waiting) transport.receive(...message);
    postMessage({ hasPython: true });
    setTimeout(() => (searches.start(), start.warm_up().then()), 200); // the first board goes first
    await transport.serve();
  } catch (error) {
    console.error(error);
    postMessage({ failure });
  }
}

async function fetchOrThrow(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Returns the address of a copy. The searches' worker starts later, when the file may be gone. */
async function keepThisScript() {
  const response = await fetchOrThrow(location.href);
  return URL.createObjectURL(await response.blob());
}

/** The files are gzipped here rather than by the server, as not every server does that. */
async function download(files) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  function transform(chunk, stream) {
    postMessage({ loaded: (loaded += chunk.length), total });
    stream.enqueue(chunk);
  }
  async function get([name, { url }]) {
    const response = await fetchOrThrow(url);
    const counted = response.body.pipeThrough(new TransformStream({ transform }));
    return [name, await new Response(counted.pipeThrough(new DecompressionStream("gzip"))).blob()];
  }
  return Object.fromEntries(await Promise.all(Object.entries(files).map(get)));
}

async function startPython({ game, site, ...files }) {
  const python = await startPyodide(files, { lockFileContents: site.lock, env: site.environment });
  python.unpackArchive(await game.arrayBuffer(), "zip");
  inside(python, "absent").install();
  python.setInterruptBuffer(alarm(...inside(python, "alarm").install(name === "searches")));
  return python;
}

// A busy worker gets no messages, and shared memory needs headers that plain servers don't send.
// But it can read a blob's address at any time. So a search is wanted until its own is revoked.
function isWanted(ticket) {
  const request = new XMLHttpRequest();
  // A new fragment each time, or WebKit may answer from its cache for ever.
  request.open("GET", `${ticket}#${performance.now()}`, false);
  try {
    request.send();
  } catch {}
  return request.status === 200;
}

/** The app's end of the searches' worker, which is replaced if it dies. */
class Searches {
  #jobs = new Map();
  #script;
  #parts;
  #worker;

  constructor(script, parts) {
    this.#script = script;
    this.#parts = parts;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(this.#script, { type: "module", name: "searches" });
    this.#worker.postMessage(this.#parts);
    this.#worker.onmessage = ({ data: { ticket, answer, error } }) => {
      const { resolve, reject } = this.#jobs.get(ticket);
      this.#jobs.delete(ticket);
      error ? reject(new Error(error)) : resolve(answer);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault(); // the app goes on
      this.#worker.terminate();
      this.#worker = null;
      this.#jobs.forEach(({ reject }) => reject(new Error(event.message)));
      this.#jobs.clear();
    };
  }

  send = (question) => {
    this.start();
    const ticket = URL.createObjectURL(new Blob(["wanted"]));
    this.#worker.postMessage({ ticket, question: question.toJs() });
    const answer = new Promise((resolve, reject) => this.#jobs.set(ticket, { resolve, reject }));
    return { answer, stop: () => URL.revokeObjectURL(ticket) };
  };
}

function runSearches(parts) {
  const starting = startPython(parts).then((python) => inside(python, "searches"));
  onmessage = async ({ data: { ticket, question } }) => {
    try {
      const answer = (await starting).answer(question, () => isWanted(ticket));
      postMessage({ ticket, answer: answer.toJs() });
      answer.destroy();
    } catch (error) {
      error.name === "PythonError" ? postMessage({ ticket, error: error.message }) : reportError(error);
    }
  };
}
