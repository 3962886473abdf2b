// The worker that runs a student's Python, on Pyodide. It comes after pyodide/start.js.

import { secondsLeft } from "./seconds-left.js";

onmessage = async ({ data: { files, clock }, ports: [port] }) => {
  const { stringify } = JSON;
  const lose = (error) => port.postMessage(stringify({ lost: "crash", why: String(error?.message ?? error) }));
  try {
    const python = await startWithPackage(files);
    const startAlarm = (signal, seconds) => python.setInterruptBuffer(alarm(signal, seconds));
    const { start } = python.pyimport("tictactoe_app.checker.sandbox.python.in_pyodide");
    const handle = start((answer) => port.postMessage(answer), startAlarm, () => secondsLeft(clock));
    port.onmessage = ({ data }) => {
      try {
        handle(stringify(data));
        port.postMessage(stringify({ isDone: true }));
      } catch (error) {
        lose(error);
      }
    };
    port.postMessage("{}");
  } catch (error) {
    lose(error);
  }
};
