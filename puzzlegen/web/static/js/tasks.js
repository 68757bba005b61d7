// Asking for a task, and dropping an answer that is no longer wanted.

export const IS_SITE = Boolean(document.querySelector("meta[name=site-version]"));

// The same Python performs them either way: in a worker of this page, or behind `puzzlegen web`.
const { perform } = await import(IS_SITE ? "./engine.js" : "./server.js");

/** A failure in words for her. `fixes` are options that would mend it; or it `mayPass` by itself. */
export class Problem extends Error {
  constructor({ text, fixes = [], mayPass = false }) {
    super(text);
    Object.assign(this, { text, fixes, mayPass });
  }
}

export async function ask(task, request, { signal, onProgress } = {}) {
  const { result, error } = await perform(task, JSON.stringify(request), signal, onProgress);
  signal?.throwIfAborted();
  if (!result) throw new Problem(error);
  return result;
}

/** Runs one job at a time: to start another abandons the last, in the engine too. */
export class Latest {
  #controller;
  #done;

  constructor(onProblem) {
    this.onProblem = onProblem;
  }

  start(job, pause = 0) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.#done = (async () => {
      await new Promise((resume) => setTimeout(resume, pause));
      try {
        if (!signal.aborted) await job(signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Problem)) throw error;
        this.onProblem(error);
      }
    })();
  }

  cancel() {
    this.#controller?.abort();
  }

  async finished() {
    for (let awaited; awaited !== this.#done;) await (awaited = this.#done);
  }
}
