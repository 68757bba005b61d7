// What the build needs of Pyodide itself, whose Python is not the one that runs the build.
//
//     node python.js compile FOLDER          replace each .py file with its bytecode
//     node python.js trace FOLDER TRIALS     make each trial's sheet, and print which first read each file

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { loadPyodide } from "pyodide";
import { SETTINGS, mount, performer } from "../../puzzlegen/web/static/engine/python.js";

const COMPILE = `
import pathlib, py_compile, warnings

warnings.simplefilter("ignore", SyntaxWarning)
for path in sorted(pathlib.Path("/folder").rglob("*.py")):
    name = str(path.relative_to("/folder"))
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", name, True, 2, unchecked)
    path.unlink()
`;

const [command, folder, trials] = process.argv.slice(2);

if (command === "compile") {
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // a sixth smaller
  pyodide.mountNodeFS("/folder", folder);
  pyodide.runPython(COMPILE);
} else {
  const found = readdirSync(folder, { recursive: true }).map((x) => [x, statSync(join(folder, x))]);
  const files = found.filter(([, stat]) => stat.isFile());
  const sizes = Object.fromEntries(files.map(([x, { size }]) => [x.replaceAll("\\", "/"), size]));
  const [contents, readers] = [{}, {}];
  let trial = 0;
  const read = (name) => {
    readers[name] ??= trial;
    return (contents[name] ??= readFileSync(join(folder, name)));
  };
  const pyodide = await loadPyodide({
    ...SETTINGS,
    stdLibURL: join(folder, "../empty.zip"),
    fsInit: async (FS) => mount(FS, sizes, read),
  });
  const perform = performer(pyodide);
  for (const request of JSON.parse(trials)) {
    for (const task of ["words", "check", "preview"]) {
      const { error } = JSON.parse(perform(task, JSON.stringify(request), () => {}));
      if (error) throw new Error(`${task}: ${error.text}`);
    }
    trial += 1;
  }
  console.log(JSON.stringify(readers));
}
