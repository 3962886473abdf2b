// The page's end of the sandbox. What comes out of it is only ever shown as text.

import FRAME from "./frame.html" with { type: "text" };

/** One Python, in a worker, in a frame that has no origin and no network. */
export class Sandbox {
  #frame = document.createElement("iframe");
  #port;
  #reject = () => {};

  /** `downloads` is a promise of the files, as blobs. */
  constructor(downloads, lock) {
    this.ready = this.#start(downloads, lock);
    this.ready.catch(() => {}); // whoever uses it will hear of that
  }

  async #start(downloads, lock) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const loaded = new Promise((resolve) => (this.#frame.onload = resolve));
    this.#frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.#frame, { hidden: true, title: "Sandbox", srcdoc: FRAME });
    document.body.append(this.#frame);
    const send = async () => {
      const [files] = await Promise.all([downloads, loaded]);
      const script = await files.worker.text();
      this.#frame.contentWindow?.postMessage({ files, script, lock }, "*", [port2]);
    };
    await Promise.all([this.#result(), send()]);
  }

  /** Runs a command of inside/commands.py. `onMessage` gets all that comes before the result. */
  async ask(request, { blobs, onMessage } = {}) {
    await this.ready;
    this.#port.postMessage({ request, blobs });
    return this.#result(onMessage);
  }

  /** Ends the worker, whatever it is doing. An open `ask` fails with `reason`. */
  close(reason) {
    this.#frame.remove();
    this.#port.close();
    this.#reject(reason);
  }

  #result(onMessage) {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#port.onmessage = ({ data }) => {
        if (data.result) resolve(data.result);
        else if (data.crash) reject(new Error(data.crash));
        else onMessage?.(data);
      };
    });
  }
}
