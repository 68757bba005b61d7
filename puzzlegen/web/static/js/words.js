// The Words panel. The box and the table show one list, and an edit in either reaches the other.

import { byId, counted, element, setValue } from "./dom.js";
import { chooseFile, upload } from "./files.js";
import { changeWithUndo, message, showMessages, toast } from "./messages.js";
import { Latest, ask } from "./server.js";
import { editableTable, textCell, withChange } from "./table.js";
import { TYPING_PAUSE, catalogue, change, job, onChange, work } from "./work.js";
import { brief, options, withSource } from "./work.js";

const [box, messages] = [byId("word-box"), byId("word-messages")];

let lastRead;

export const reading = new Latest((problem) => {
  lastRead = undefined;
  showMessages(messages, [problem], "error");
  const again = element("button", { className: "link", onclick: () => readAgain() }, "Try again");
  if (problem.mayPass) messages.firstChild.append(again);
});

export const asText = (entries) =>
  entries.map(({ text, clue }) => (clue ? `${text}: ${clue.replace(/\s+/g, " ")}` : text)).join("\n");

const fromTable = (entries) => ({ entries, text: asText(entries), ...withSource("table") });

const table = editableTable(
  byId("word-list").querySelector("table"),
  [
    { key: "text", label: "Word", make: textCell },
    { key: "clue", label: "Clue", make: () => element("textarea", { rows: 1 }) },
  ],
  {
    onEdit: (at, values) => change(fromTable(withChange(work.entries, at, values)), TYPING_PAUSE),
    onDelete(at) {
      const text = `Deleted “${work.entries[at].text}”.`;
      changeWithUndo(fromTable(work.entries.toSpliced(at, 1)), text);
    },
    onEnter: (at) => (at + 1 < work.entries.length ? table.focus(at + 1) : addRow()),
  },
);

function addRow() {
  const most = catalogue.limits.entries;
  if (work.entries.length >= most) toast(`A list here can have up to ${most} entries.`);
  else change(fromTable([...work.entries, { text: "", clue: "" }]));
  table.focus(work.entries.length - 1);
}

const readingOptions = () => options(({ isLook, name }) => !isLook && name !== "seed");

async function askToRead(source, signal) {
  const file = source === "text" ? await upload("the list", work.text) : source;
  const form = { job: work.job, options: readingOptions() };
  const given = { file, is_typed: source === "text" };
  if (source === "table") form.entries = work.entries;
  return ask("words", source === "table" ? { form } : { form, ...given }, { signal });
}

export function readAgain(pause) {
  const { source, text, entries } = work;
  const wanted = brief([work.job, readingOptions(), source, source.name ? "" : text]);
  if (wanted === lastRead) return;
  lastRead = wanted;
  reading.start(async (signal) => {
    const isEmpty = !source.name && !text.trim() && (source === "text" || !entries.length);
    const read = isEmpty ? { entries: [], notices: [] } : await askToRead(source, signal);
    if (source !== "table") {
      const entries = read.entries.map(({ text, clue }) => ({ text, clue }));
      change(source === "text" ? { entries } : { entries, text: asText(entries) });
    }
    showMessages(messages, read.notices, "note");
    showProblems(read.entries);
  }, pause);
}

function showProblems(checked) {
  table.annotate(
    checked.map(({ problem, ignored }) => ({
      content: problem && message(problem, ignored ? "error" : "note"),
      isLeftOut: ignored,
    })),
  );
  const leftOut = checked.filter(({ ignored }) => ignored).length;
  const usable = checked.filter(({ text, ignored }) => text && !ignored).length;
  const onclick = () => table.focus(checked.findIndex(({ ignored }) => ignored));
  byId("word-count").replaceChildren(
    checked.length ? counted(usable, "word") : "",
    leftOut ? element("button", { className: "link alarm", onclick }, `${leftOut} left out`) : "",
  );
}

export function takeWordFile(file) {
  changeWithUndo(withSource(file), `Reading your words from “${file.name}”.`);
}

box.oninput = () => change({ text: box.value, ...withSource("text") }, TYPING_PAUSE);
byId("choose-words").onclick = () => chooseFile(takeWordFile);
byId("add-word").onclick = addRow;
byId("swap").onclick = () =>
  change(fromTable(work.entries.map(({ text, clue }) => ({ text: clue, clue: text }))));
byId("clear-words").onclick = () => {
  // An example's title and language go with its words.
  const isExample = catalogue.examples.some(({ title }) => title === work.shared.title);
  const unset = isExample ? { title: undefined, lang: undefined } : {};
  changeWithUndo({ ...fromTable([]), ...withSource("table", unset) }, "Cleared the words.");
  box.focus();
};

onChange(["text", "entries"], () => {
  setValue(box, work.text);
  table.show(work.entries);
  byId("word-list").hidden = !work.entries.length;
  byId("clear-words").hidden = !work.text && !work.entries.length;
  byId("nearer-examples").hidden = !byId("clear-words").hidden;
  byId("swap").hidden = !work.entries.some(({ clue }) => clue);
});
onChange(["job"], () => {
  const { label, needsList, usesList } = job();
  const note = usesList ? "can use these words. With none, it" : "does not use your list: it";
  byId("words-unused").textContent = `${label} ${note} chooses its own.`;
  byId("words-unused").hidden = needsList;
});
onChange(["source", "job", "shared", "own"], (changes, pause) => {
  if ("source" in changes) lastRead = undefined;
  readAgain(pause);
});
