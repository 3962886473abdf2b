// Runs the bundle of js/ in Bun: each line of input is a request, and each of output an answer.

import { writeSync } from "node:fs";

await import(process.argv[2]);

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function answer(value) {
  const bytes = Buffer.from(`${JSON.stringify(value)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

const handle = globalThis.createHost({ now: processorSeconds });
process.on("unhandledRejection", () => {});
for await (const line of console) if (line) handle(JSON.parse(line), answer);
