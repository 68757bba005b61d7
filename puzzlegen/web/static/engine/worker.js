// The site's engine: the Python package under Pyodide, performing one task at a time.

import { gunzipSync } from "./fflate.js";
import { loadPyodide } from "./pyodide.js";
import { SETTINGS, mount, performer } from "./python.js";

const IDLE_TIME = 100; // ms
const UNPACKED = "X-Unpacked"; // the service worker's mark

const files = new Map();
const address = ({ path }) => new URL(path, import.meta.url);

let [hasLostAPart, hasBeenAsked] = [false, false];

/** A part is its files, end to end, in gzip. So the host need not compress anything. */
function unpack(part, bytes) {
  let start = 0;
  for (const [name, size] of Object.entries(part.files)) {
    files.set(name, bytes.subarray(start, (start += size)));
  }
}

async function download(part, onBytes) {
  const response = await fetch(address(part));
  if (!response.ok) throw new Error(`${part.path}: ${response.status}`);
  if (response.headers.has(UNPACKED)) {
    unpack(part, new Uint8Array(await response.arrayBuffer()));
    onBytes(part.size);
    return;
  }
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  unpack(part, new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Python is in the middle of a read, so this has to block. */
function downloadNow(part) {
  postMessage({ fetching: part.size });
  const request = new XMLHttpRequest();
  request.open("GET", address(part), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    const bytes = new Uint8Array(request.response);
    unpack(part, request.getResponseHeader(UNPACKED) ? bytes : gunzipSync(bytes));
  } catch (error) {
    hasLostAPart = true;
    throw error;
  }
  postMessage({ fetching: 0 });
}

async function start() {
  const { lock, runtime, first, later, warmUp } = await (
    await fetch(address({ path: "parts.json" }))
  ).json();
  const total = [runtime, ...first].reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const count = (bytes) => postMessage({ loaded: (loaded += bytes), total });
  await Promise.all([runtime, ...first].map((part) => download(part, count)));

  // Pyodide would fetch these two by itself, and not compressed.
  const script = new Blob([files.get("pyodide.asm.mjs")], { type: "text/javascript" });
  const fetchAsUsual = fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(files.get("pyodide.asm.wasm"), { headers })
      : fetchAsUsual(url);
  const pyodide = await loadPyodide({
    ...SETTINGS,
    indexURL: address({ path: "." }).href,
    lockFileContents: lock,
    createPyodideModule: (await import(URL.createObjectURL(script))).default,
    async fsInit(FS) {
      for (const part of [...first, ...later]) {
        mount(FS, part.files, (name) => {
          if (!files.has(name)) downloadNow(part);
          return files.get(name);
        });
      }
    },
  });
  for (const name of Object.keys(runtime.files)) files.delete(name);
  const perform = performer(pyodide);
  // While she is still typing, load what her first sheet will need.
  setTimeout(() => hasBeenAsked || perform("preview", warmUp, () => {}), IDLE_TIME);
  return perform;
}

const starting = start();

starting.then(
  () => postMessage({ isReady: true }),
  (error) => postMessage({ failure: String(error) }),
);

onmessage = async ({ data: { task, body } }) => {
  hasBeenAsked = true;
  const perform = await starting;
  try {
    const reply = perform(task, body, (progress) => postMessage({ progress }));
    postMessage(hasLostAPart ? { failure: "a part is missing" } : { reply });
  } catch (error) {
    postMessage({ failure: error.name });
  }
};
