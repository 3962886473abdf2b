// The worker that compiles a project. It runs none of the student's code.

import { compile, CompileError } from "./compile.js";
import { checkImports } from "./imports.js";

onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data }) => port.postMessage(JSON.stringify(compileProject(data)));
  port.postMessage("{}");
};

/** Returns the `program` that program.js runs, or else the first `error`. */
function compileProject({ project, isApp }) {
  try {
    const compiled = ([path, source]) => [path, compile(path, source, isApp)];
    const files = Object.fromEntries(Object.entries(project.files).map(compiled));
    if (isApp) checkImports(files, project.imports);
    const places = Object.values(files).flatMap((file) => file.sharedGlobalRegexes);
    return { program: { ...project, files }, global_regex: places[0] };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { error: { name: error.name, message: error.message, ...error.place } };
  }
}
