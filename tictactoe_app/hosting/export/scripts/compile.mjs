// Bun runs this during an export. It starts the app once, in the Python that the browser will use.

import { pathToFileURL } from "node:url";

const [runtime, stage, environment] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ env: { ...JSON.parse(environment), ...env } });
python.mountNodeFS("/stage", stage);
python.runPython(`import sys; sys.path += ["/stage/game", "/stage/libraries"]`);
const inside = (name) => python.pyimport(`tictactoe_app.hosting.export.inside.${name}`);
try {
  inside("absent").install();
  inside("start").start(null, null);
  inside("compile").write_archives("/stage");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
