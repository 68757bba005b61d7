// Tasks that `puzzlegen web` performs.

const UNREACHABLE = {
  text:
    "puzzlegen is not answering. If it was stopped, start it again, and then try again. " +
    "Your work is safe.",
  mayPass: true,
};

export async function perform(task, body, signal, onProgress) {
  try {
    const response = await fetch(`api/${task}`, { method: "POST", body, signal });
    if (response.status === 403) return { error: { text: await response.text() } };
    for await (const line of linesOf(response)) {
      const reply = JSON.parse(line);
      if (!("progress" in reply)) return reply;
      onProgress?.(reply.progress);
    }
  } catch {
    // As for a reply that was cut short.
  }
  return { error: UNREACHABLE };
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let start = "";
  for (let part; !(part = await reader.read()).done;) {
    const lines = part.value.split("\n");
    lines[0] = start + lines[0];
    start = lines.pop();
    yield* lines;
  }
}
