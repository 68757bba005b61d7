// Asking the server, and dropping an answer that is no longer wanted.

const UNREACHABLE =
  "puzzlegen is not answering. If it was stopped, start it again, and then try again. " +
  "Your work is safe.";

/** A failure in words for her. `fixes` are options that would mend it; or it `mayPass` by itself. */
export class Problem extends Error {
  constructor({ text, fixes = [], mayPass = false }) {
    super(text);
    Object.assign(this, { text, fixes, mayPass });
  }
}

export async function ask(task, request, { signal, onProgress } = {}) {
  let last;
  try {
    const body = JSON.stringify(request);
    const response = await fetch(`api/${task}`, { method: "POST", body, signal });
    if (response.status === 403) last = { error: { text: await response.text() } };
    else {
      for await (const line of linesOf(response)) {
        last = JSON.parse(line);
        if ("progress" in last) onProgress?.(last.progress);
      }
    }
  } catch {
    last = undefined;
  }
  signal?.throwIfAborted();
  if (!last?.result) throw new Problem(last?.error ?? { text: UNREACHABLE, mayPass: true });
  return last.result;
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let start = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = part.value.split("\n");
    lines[0] = start + lines[0];
    start = lines.pop();
    yield* lines;
  }
}

/** Runs one job at a time: to start another abandons the last, on the server too. */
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
    for (let awaited; awaited !== this.#done; ) await (awaited = this.#done);
  }
}
