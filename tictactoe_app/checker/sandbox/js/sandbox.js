// The JavaScript side of protocol.py, for the command and the page alike. It runs outside the
// frames, and passes each request to the right one.

import { Frame, MAX_RELOADS } from "./frame.js";

export { ShownApp } from "./shown-app.js";

const FINISHING_MILLISECONDS = 1000; // Python is slow to start, so it may finish its old calls.

export class Sandbox {
  #download;
  #clock;
  #frames = {}; // by job: compiler, python, javascript or app
  #current = null; // the frame that takes the next request
  #compiled = {}; // the last project, by its text
  #app = null; // the settings of the loaded app
  #opening = null; // the request that last opened it
  #request = null;
  #answers = [];
  #onAnswer = () => {};
  #pythonIsIdle = Promise.resolve();
  #isClosed = false;

  /**
   * `download` returns a promise of a file of scripts.py, as a blob. `clock` is an address that
   * says how much CPU time a step has left. Without one, the time limit is the wall clock's.
   */
  constructor(download, clock) {
    const files = {};
    this.#download = (name) => (files[name] ??= download(name));
    this.#clock = clock;
  }

  /** Passes on a request. One that loads a project first starts all that the project needs. */
  async send(request) {
    this.#answers = [];
    this.#request = request;
    if (request.command === "load_app") return this.#loadApp(request);
    if (request.command === "open") this.#opening = request;
    if (request.command === "open" && !this.#frames.app) this.#startApp({});
    if (request.command === "load_functions") {
      const isPython = !/\.[cm]?[jt]sx?$/i.test(request.project.entry);
      request = isPython ? await this.#startPython(request) : await this.#startJavaScript(request);
    }
    this.#post(request);
  }

  /** Returns the answers that have come, once there is at least one. */
  async receive() {
    if (!this.#answers.length) await new Promise((resolve) => (this.#onAnswer = resolve));
    return this.#answers.splice(0);
  }

  /** Returns the `settings` for an app's frame that runs the script `name`, or else an `error`. */
  async prepareApp(project, name) {
    const text = async (name) => (await this.#download(name)).text();
    const [{ program, ...answer }, script, react] = await Promise.all([
      this.#compile(project, true),
      text(name),
      text(`react-${project.react}`),
    ]);
    return { ...answer, settings: { program, script, react } };
  }

  /** Ends all the student's code, whatever it is doing. */
  close() {
    this.#isClosed = true;
    Object.keys(this.#frames).forEach((job) => this.#end(job));
  }

  #answer(...answers) {
    this.#answers.push(...answers);
    this.#onAnswer();
  }

  #post(request, reloads = 0) {
    const asked = this.#request;
    const isOver = new Promise((resolve) => {
      this.#current.onMessage = (message) => {
        if (message.isDone) return resolve();
        if (asked !== this.#request) return; // Nobody waits for this answer any more.
        if (!message.reload) this.#answer(...[message.answers ?? message].flat());
        else if (reloads < MAX_RELOADS) this.#reload(message.reload, reloads + 1);
        else this.#answer({ lost: "reloads" });
      };
    });
    if (this.#current === this.#frames.python) this.#pythonIsIdle = isOver;
    this.#current.post(request);
  }

  #end(job) {
    this.#frames[job]?.close();
    delete this.#frames[job];
  }

  #start(job, settings) {
    if (this.#isClosed) throw new Error("The sandbox is closed.");
    this.#end(job);
    return (this.#frames[job] = new Frame({ ...settings, clock: this.#clock }));
  }

  async #startWorker(job, settings = {}) {
    const script = await (await this.#download(job)).text();
    const frame = this.#start(job, { ...settings, script, isWorker: true });
    const { lost, why } = await frame.nextMessage();
    if (lost) throw new Error(why);
    return frame;
  }

  async #compile(project, isApp) {
    const key = JSON.stringify([project, isApp]);
    if (!this.#compiled[key]) {
      const compiler = this.#frames.compiler ?? (await this.#startWorker("compiler"));
      compiler.post({ project, isApp });
      this.#compiled = { [key]: await compiler.nextMessage() };
    }
    return this.#compiled[key];
  }

  async #loadApp({ project }) {
    const { settings, ...answer } = await this.prepareApp(project, "app");
    this.#end("app");
    this.#app = settings;
    this.#answer(answer);
  }

  /** `kept` is what a reload carries over. */
  #startApp(kept) {
    this.#current = this.#start("app", { ...this.#app, kept });
  }

  #reload(kept, reloads) {
    this.#startApp(kept);
    this.#post({ ...this.#opening, is_reload: true, seed: this.#request.seed, seconds: this.#request.seconds }, reloads);
  }

  async #startJavaScript({ project, ...request }) {
    this.#end("app");
    const [compiled, frame] = await Promise.all([this.#compile(project, false), this.#startWorker("javascript")]);
    this.#current = frame;
    return { ...request, ...compiled };
  }

  async #startPython(request) {
    const timeIsUp = new Promise((resolve) => setTimeout(resolve, FINISHING_MILLISECONDS, true));
    if (await Promise.race([this.#pythonIsIdle, timeIsUp])) this.#end("python");
    if (!this.#frames.python) {
      const names = ["loader", "glue", "wasm", "libraries", "lock", "package"];
      const files = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await this.#download(name)])));
      await this.#startWorker("python", { files });
    }
    this.#current = this.#frames.python;
    return request;
  }
}
