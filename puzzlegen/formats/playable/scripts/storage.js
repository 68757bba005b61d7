// Progress, in the browser's storage. Where that is blocked or full, play goes on without it.

export function recall(id) {
  try {
    return JSON.parse(localStorage.getItem(`puzzlegen:${id}`));
  } catch {
    return null;
  }
}

export function remember(id, value) {
  try {
    localStorage.setItem(`puzzlegen:${id}`, JSON.stringify(value));
  } catch {
    // It lasts until the page is closed.
  }
}
