// Tasks that the site performs in this browser, one at a time, in a worker.

import { byId } from "./dom.js";

// A worker can be stopped only by ending it, and a new one takes about this long to start.
const GRACE = 1_500; // ms

const STOPPED = {
  text:
    "puzzlegen could not load or finish. If this is your first visit, check that you are online. " +
    "Then try again. Your work is safe.",
  mayPass: true,
};

const waiting = [];

let worker, isReady, isFetching, running, timer;

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function showStatus(text, done) {
  const [status, bar] = [byId("engine"), byId("engine").querySelector("progress")];
  status.hidden = !text;
  status.querySelector("span").textContent = text;
  if (done === undefined) bar.removeAttribute("value");
  else bar.value = done;
}

function start() {
  const isFirst = isReady === undefined;
  worker = new Worker(new URL("../engine/worker.js", import.meta.url), { type: "module" });
  [isReady, isFetching] = [false, false];
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if ("failure" in data) fail();
    else if ("progress" in data) running?.onProgress?.(data.progress);
    else if ("reply" in data) finish(JSON.parse(data.reply));
    else if ("fetching" in data) {
      isFetching = data.fetching > 0;
      showStatus(data.fetching > 2e5 ? `Loading ${megabytes(data.fetching)} MB more…` : "");
    } else if ("isReady" in data) {
      isReady = true;
      showStatus("");
      dispatchEvent(new Event("engineready"));
      next();
    } else if (isFirst) {
      const { loaded, total } = data;
      if (loaded >= total) showStatus("Starting…");
      else showStatus(`Loading: ${megabytes(loaded)} of ${megabytes(total)} MB`, loaded / total);
    }
  };
}

function stop() {
  worker.terminate();
  worker = undefined;
  showStatus("");
}

function fail() {
  stop();
  for (const job of waiting.splice(0)) job.resolve({ error: STOPPED });
  finish({ error: STOPPED });
}

function finish(reply) {
  clearTimeout(timer);
  running?.resolve(reply);
  running = undefined;
  if (waiting.length) next();
}

function next() {
  if (!worker) start();
  if (!isReady || running || !waiting.length) return;
  running = waiting.shift();
  worker.postMessage({ task: running.task, body: running.body });
}

function abandon(job) {
  job.resolve({});
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  if (job !== running) return;
  timer = setTimeout(() => {
    if (isFetching) return abandon(job);
    stop();
    running = undefined;
    next();
  }, GRACE);
}

export function perform(task, body, signal, onProgress) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve({});
    const job = { task, body, onProgress, resolve };
    signal?.addEventListener("abort", () => abandon(job));
    waiting.push(job);
    next();
  });
}

start();
