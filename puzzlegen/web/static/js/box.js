// A text box that shows a list, a row to a line. A line that she leaves alone keeps its row.
//
// A new line that is not plainly one row is kept as it is, in a row's `raw`, until it has been read.

import { setValue } from "./dom.js";
import { TYPING_PAUSE } from "./work.js";

/** For each line, the index of the row that has that very line, if any. */
function matches(lines, shown) {
  const found = Array(lines.length).fill(undefined);
  const shift = shown.length - lines.length;
  let [start, end] = [0, lines.length - 1];
  for (; start <= end && lines[start] === shown[start]; start++) found[start] = start;
  for (; end >= start && end + shift >= start && lines[end] === shown[end + shift]; end--) {
    found[end] = end + shift;
  }
  const free = Map.groupBy(shown.keys(), (at) => at >= start && at <= end + shift && shown[at]);
  for (let at = start; at <= end; at++) found[at] = free.get(lines[at])?.shift();
  return found;
}

function merged(rows, text, { asLine, parse, guess }) {
  const typed = text.match(/^.*\S.*$\s*?(?=^.*\S|(?![^]))/gm) ?? [];
  const found = matches(
    typed.map((line) => line.trim()),
    rows.map((row) => asLine(row).trim()),
  );
  const taken = new Set(found);
  const isEdit = found.some((at) => at !== undefined) || (rows.length === 1 && typed.length === 1);
  let last = -1;
  return typed.map((raw, at) => {
    if (found[at] !== undefined) return rows[(last = found[at])];
    // A line that stands where a row has gone is that row, corrected.
    const before = isEdit && !taken.has(last + 1) ? rows[++last] : undefined;
    taken.add(last);
    const plain = isEdit && !before?.raw && parse(raw.trim(), before);
    return plain ? { ...before, ...plain } : { ...before, ...guess(raw.trim()), raw };
  });
}

/**
 * `lines.asLine` writes a row, and `lines.parse` reads a line that is plainly one, or gives null.
 * `lines.guess` gives what to show of a line until it is read.
 */
export function listBox(box, lines, onEdit) {
  const asLine = (row) => row.raw?.trimEnd() ?? lines.asLine(row);
  let rows, beforeTyping;

  function redraw() {
    beforeTyping = undefined;
    setValue(box, rows.map(asLine).filter(Boolean).join("\n"));
  }

  box.oninput = () => {
    beforeTyping ??= rows.filter(asLine);
    const edited = merged(beforeTyping, box.value, { ...lines, asLine });
    onEdit(edited, { run: box, pause: TYPING_PAUSE }, beforeTyping);
  };
  // The box also loses the focus when its window does, perhaps in the middle of a line.
  box.onblur = () => document.activeElement === box || redraw();

  return {
    show(latest, { run }) {
      rows = latest;
      if (run !== box || document.activeElement !== box) redraw();
    },
  };
}

/** Each run of unread rows, with its text. */
export function unreadRuns(rows) {
  const runs = [];
  rows.forEach((row, at) => {
    if (!row.raw) return;
    if (!rows[at - 1]?.raw) runs.push({ rows: [], text: "" });
    runs.at(-1).rows.push(row);
    runs.at(-1).text += row.raw.replace(/\n?$/, "\n");
  });
  return runs;
}

/** The rows, with those that were read in place of a run. */
export const withRun = (rows, run, read) =>
  rows.flatMap((row) => (row === run.rows[0] ? read : run.rows.includes(row) ? [] : [row]));
