// An app that the visitor sees and plays. This runs outside its frame, and live.js inside.

import { Frame, MAX_RELOADS } from "./frame.js";

const OPEN = { command: "open", is_strict: true };

export class ShownApp {
  #sandbox;
  #options;
  #settings;
  #frame = null;
  #opening = OPEN;
  #onDone = () => {};
  #timer = null;
  #silentSeconds = 0; // counted, not read from a clock: a laptop may have been asleep
  #reloads = 0;
  #isClosed = false;

  /**
   * `sandbox` compiles it, and `place` is the element to show it in. `seconds` is the time limit,
   * and code that cannot be stopped from inside gets `grace` seconds more.
   * `onLines` gets what it logs. `onNews` gets its `stage`, the `step` that is being made, and for
   * how many seconds it has been `busy`.
   */
  constructor(sandbox, options) {
    this.#sandbox = sandbox;
    this.#options = options;
  }

  /** Shows the app, makes the steps of a check if there are any, and leaves it to the visitor. */
  async start(project, actions) {
    const { onNews, onLines, seconds } = this.#options;
    const { error, settings } = await this.#sandbox.prepareApp(project, "live").finally(() => this.#sandbox.close());
    if (this.#isClosed) return;
    if (error) {
      onLines([{ ...error, kind: "error", text: `${error.name}: ${error.message}` }]);
      return this.#end("refused");
    }
    this.#settings = { ...settings, seconds, isReplay: actions.length > 0 };
    this.#opening = actions[0] ?? OPEN;
    this.#openFrame({});
    this.#timer = setInterval(() => this.#watch(), 1000);
    if (!actions.length) {
      this.#frame.post(OPEN);
      return onNews({ stage: "running" });
    }
    let stage = "replayed";
    for (const [step, action] of actions.entries()) {
      onNews({ stage: "replaying", step });
      const { isAstray } = await new Promise((resolve) => ((this.#onDone = resolve), this.#frame.post(action)));
      if (isAstray) {
        stage = "astray";
        break;
      }
    }
    this.#settings.isReplay = false;
    this.#frame.post({ command: "play" });
    onNews({ stage });
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#sandbox.close();
    this.#frame?.close();
  }

  #end(stage) {
    this.close();
    this.#options.onNews({ stage, busy: 0 });
  }

  /** `kept` is what a reload carries over. */
  #openFrame(kept) {
    const hadFocus = this.#frame?.hasFocus;
    this.#frame?.close();
    this.#frame = new Frame({ ...this.#settings, kept }, this.#options.place);
    this.#frame.onMessage = (message) => this.#read(message);
    if (hadFocus) this.#frame.focus();
  }

  #read({ lines, done, reload, hasFrozen }) {
    if (this.#silentSeconds > 1) this.#options.onNews({ busy: 0 });
    this.#silentSeconds = 0;
    if (Array.isArray(lines)) this.#options.onLines(lines);
    if (hasFrozen) return this.#end("frozen");
    if (done) this.#onDone(done);
    if (!reload) return;
    if (++this.#reloads > MAX_RELOADS) return this.#end("reloading");
    this.#openFrame(reload);
    this.#frame.post(this.#opening);
  }

  #watch() {
    this.#reloads = Math.max(0, this.#reloads - 1);
    if (++this.#silentSeconds > this.#options.seconds + this.#options.grace) return this.#end("frozen");
    if (this.#silentSeconds > 1) this.#options.onNews({ busy: this.#silentSeconds });
    this.#frame.post({ command: "answer" });
  }
}
