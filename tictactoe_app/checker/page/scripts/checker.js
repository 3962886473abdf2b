// Keeps the checks' Python ready in a worker, and gives each check a new sandbox.

import { download, DownloadError } from "./downloads.js";
import { addressOf, importSandbox } from "./sandbox-module.js";
import { WatchedSandbox } from "./watched-sandbox.js";

export class Stopped extends Error {}

export class Checker {
  #site;
  #onLoading;
  #downloads = null;
  #ready = null;
  #worker = null;
  #stopping = new AbortController();

  /** `onLoading` gets a text and the share that is done, and null once Python is ready. */
  constructor(site, onLoading) {
    this.#site = site;
    this.#onLoading = onLoading;
  }

  /** Starts Python, unless it is running. If that fails, the next use tries again. */
  prepare() {
    this.#ready ??= this.#start()
      .catch((error) => {
        if (error instanceof DownloadError) this.#downloads = null;
        this.#endPython();
        throw error;
      })
      .finally(() => this.#onLoading(null));
    return this.#ready;
  }

  /** Returns the code among `blobs`, a Map by path. None of it is run. */
  async open(blobs, zipName) {
    await this.prepare();
    const sizes = Object.fromEntries([...blobs].map(([path, { size }]) => [path, size]));
    return this.#ask({ request: { command: "open", sizes, zip_name: zipName }, blobs });
  }

  /** Returns one of the sandbox's files. */
  download = async (name) => (await this.prepare())[name];

  /** Returns the `project` that the sandbox runs, if the code is a React app, or else a `refusal`. */
  async projectOf(code) {
    await this.prepare();
    return this.#ask({ request: { command: "project", ...code } });
  }

  /** Returns the report. `onNews` gets its parts and the progress, as they come. */
  async check(code, onNews) {
    const { signal } = (this.#stopping = new AbortController());
    const stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Stopped())));
    const { Sandbox } = await Promise.race([importSandbox(this.download), stopped]);
    const sandbox = new WatchedSandbox(() => new Sandbox(this.download), onNews);
    async function onMessage({ exchange, news }, port) {
      if (signal.aborted) return;
      if (news) return onNews(news);
      const answers = await sandbox.exchange(exchange);
      if (!signal.aborted) port.postMessage(JSON.stringify(answers));
    }
    try {
      const request = { command: "check", ...code, seconds: this.#site.limits.seconds };
      return await Promise.race([this.#ask({ request }, onMessage), stopped]);
    } finally {
      sandbox.close();
    }
  }

  stop() {
    this.#stopping.abort();
  }

  close() {
    this.stop();
    this.#endPython();
  }

  async #start() {
    this.#onLoading({ doing: "Starting Python" });
    const files = await (this.#downloads ??= download(this.#site, this.#onLoading));
    this.#worker = new Worker(addressOf(files.worker));
    this.#worker.postMessage(files);
    await this.#ask({});
    return files;
  }

  #endPython() {
    this.#worker?.terminate();
    this.#worker = this.#ready = null;
  }

  /** Runs a command of inside/commands.py. `onMessage` gets all that comes before the result. */
  #ask(message, onMessage) {
    const { port1: port, port2 } = new MessageChannel();
    this.#worker.postMessage(message, [port2]);
    return new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => {
        if (data.result) resolve(data.result);
        else if (data.crash) reject(new Error(data.crash));
        else onMessage(data, port).catch(reject);
      };
    }).catch((error) => {
      this.#endPython(); // It may be broken for good, as when it ran out of memory.
      throw error;
    });
  }
}
