// Runs the checks' own Python, after pyodide/start.js. The student's code runs in the sandbox.

const starting = new Promise((resolve) => {
  onmessage = ({ data: files }) => resolve(start(files));
});

async function start(files) {
  onmessage = answer;
  const python = await startWithPackage(files);
  python.unpackArchive(await files.checker.arrayBuffer(), "zip", { extractDir: python.sitePackages });
  return python.pyimport("tictactoe_app.checker.page.inside.commands");
}

/** Each request comes with a port of its own, so one that was stopped disturbs no other. */
async function answer({ data: { request, blobs }, ports: [port] }) {
  const page = {
    post: (news) => port.postMessage({ news: JSON.parse(news) }),
    read: (path) => new FileReaderSync().readAsArrayBuffer(blobs.get(path)),
    exchange: (message) =>
      new Promise((resolve) => {
        port.onmessage = ({ data }) => resolve(data);
        port.postMessage({ exchange: JSON.parse(message) });
      }),
  };
  try {
    const commands = await starting;
    port.postMessage({ result: request ? JSON.parse(await commands.run(JSON.stringify(request), page)) : {} });
  } catch (error) {
    port.postMessage({ crash: String(error?.message ?? error) });
  }
}
