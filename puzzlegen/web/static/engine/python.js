// Starting Python. The site's worker and its build both do it this way.

const LIBRARY = "/library";

const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";

/**
 * Every file is there from the start, but `read` is asked for its bytes only when Python reads
 * it. So a module, a font or a word list that a job doesn't use is never downloaded.
 */
export function mount(FS, sizes, read) {
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const node = FS.create(path, 0o444);
    node.usedBytes = size;
    Object.defineProperty(node, "contents", { get: () => read(name) });
  }
}

/** The standard library is among the mounted files, so Pyodide's own copy is left empty. */
export const SETTINGS = {
  stdLibURL: EMPTY_ZIP,
  env: { PYTHONPATH: LIBRARY },
};

/** Gives a function from a task's name, its request and a listener for progress, to its reply. */
export function performer(pyodide) {
  return pyodide.pyimport("puzzlegen.web.tasks.performing").perform_as_text;
}
