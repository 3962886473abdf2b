// Downloads Python, and keeps a sandbox ready. Each check uses one up, since code can change it.

import { Sandbox } from "./sandbox.js";

const GRACE_SECONDS = 10; // past the time limit, for code that cannot be stopped from inside
const NOTICEABLE_SECONDS = 2;

export class Stopped extends Error {}
export class DownloadError extends Error {}
class Stuck extends Error {}

export class Checker {
  #site;
  #onLoading;
  #downloads = null;
  #next = null;
  #running = null;

  /** `onLoading` gets a text and the share that is done, and null once Python is ready. */
  constructor(site, onLoading) {
    this.#site = site;
    this.#onLoading = onLoading;
  }

  /** Returns the sandbox that the next check will use, and starts it if need be. */
  prepare() {
    if (this.#next) return this.#next;
    this.#onLoading({ doing: "Starting Python" });
    this.#downloads ??= download(this.#site, this.#onLoading);
    const sandbox = (this.#next = new Sandbox(this.#downloads, this.#site.lock));
    const onFailure = (error) => {
      if (error instanceof DownloadError) this.#downloads = null; // the next use tries again
      if (this.#next === sandbox) this.#next = null;
      sandbox.close();
    };
    sandbox.ready.catch(onFailure).then(() => this.#onLoading(null));
    return sandbox;
  }

  /** Returns the code among `blobs`, a Map by path. None of it is run. */
  async open(blobs, zipName) {
    const sandbox = this.#take();
    const sizes = Object.fromEntries([...blobs].map(([path, { size }]) => [path, size]));
    try {
      return await sandbox.ask({ command: "open", sizes, zip_name: zipName }, { blobs });
    } finally {
      this.#next ? sandbox.close() : this.#giveBack(sandbox);
    }
  }

  /** Returns the report. `onNews` gets its parts and the progress, as they come. */
  async check(code, onNews) {
    const lost = [];
    for (;;) {
      const sandbox = (this.#running = this.#take());
      const watchdog = watch(sandbox, lost, onNews);
      const onMessage = ({ wait, news }) => (wait ? watchdog.expect(wait) : onNews(news));
      try {
        return await sandbox.ask({ command: "check", ...code, seconds: this.#site.limits.seconds, lost }, { onMessage });
      } catch (error) {
        if (!(error instanceof Stuck)) throw error;
      } finally {
        watchdog.end();
        sandbox.close();
      }
    }
  }

  stop() {
    this.#running?.close(new Stopped());
  }

  close() {
    this.stop();
    this.#next?.close(new Stopped());
  }

  #take() {
    const sandbox = this.prepare();
    this.#next = null;
    return sandbox;
  }

  #giveBack(sandbox) {
    sandbox.ready.then(() => (this.#next ? sandbox.close() : (this.#next = sandbox)), () => {});
  }
}

/** Ends a sandbox that has gone silent. See Heartbeat in inside/worker_host.py. */
function watch(sandbox, lost, onNews) {
  let wait = null;
  let silent = 0; // counted, not read from a clock: a laptop may have been asleep
  const timer = setInterval(() => {
    if (!wait || ++silent < NOTICEABLE_SECONDS) return;
    onNews({ busy: silent });
    if (silent < wait.seconds + GRACE_SECONDS) return;
    lost.push(wait.number);
    sandbox.close(new Stuck());
  }, 1000);
  function expect(next) {
    if (silent >= NOTICEABLE_SECONDS) onNews({ busy: 0 });
    [wait, silent] = [next, 0];
  }
  return { expect, end: () => clearInterval(timer) };
}

async function download({ root, files: { page, ...files } }, onLoading) {
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let [loaded, hasFailed] = [0, false];
  function transform(chunk, stream) {
    stream.enqueue(chunk);
    loaded += chunk.length;
    const progress = { doing: "Loading Python", amount: `${megabytes(loaded)} of ${megabytes(total)} MB`, share: loaded / total };
    if (!hasFailed) onLoading(loaded < total ? progress : { doing: "Starting Python" });
  }
  async function unpack(name) {
    const { ok, body } = await fetch(new URL(files[name].url, root));
    if (!ok) throw new Error(`There is no ${files[name].url}.`);
    const stream = body.pipeThrough(new TransformStream({ transform })).pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream).blob()];
  }
  try {
    return Object.fromEntries(await Promise.all(Object.keys(files).map(unpack)));
  } catch (cause) {
    hasFailed = true;
    throw new DownloadError("Python could not be downloaded. Check the connection and try again, or reload the page.", { cause });
  }
}
