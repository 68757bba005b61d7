// Marking the results that pupils send back.

import { byId, counted, element } from "./dom.js";
import { upload } from "./files.js";
import { askAboutSheets, saveFile } from "./homework.js";
import { showMessages, toastWithUndo } from "./messages.js";
import { added } from "./records.js";
import { commit } from "./store.js";
import { Latest } from "./tasks.js";
import { TYPING_PAUSE, newSeed, onChange, work } from "./work.js";

const [box, chooser, shown] = ["result-box", "result-files", "marks"].map(byId);
const [messages, actions] = [byId("result-messages"), byId("result-actions")];

const failed = (problem) => showMessages(messages, [problem], "error");
const [marking, saving] = [new Latest(failed), new Latest(failed)];

let marks;

async function sent() {
  const pasted = box.value.trim() ? [upload("the box", box.value)] : [];
  return Promise.all([...pasted, ...[...chooser.files].map((file) => upload(file.name, file))]);
}

function tableOf([head, ...rows]) {
  const heading = (text, scope) => element("th", { scope }, text);
  const line = ([name, ...cells]) =>
    element("tr", {}, heading(name, "row"), ...cells.map((text) => element("td", {}, text)));
  const top = element("tr", {}, ...head.map((text) => heading(text, "col")));
  return element("div", { tabIndex: 0 }, element("table", {}, top, ...rows.map(line)));
}

function elementsOf({ heading, text, items, table }) {
  const list = items && element("ul", {}, ...items.map((each) => element("li", {}, each)));
  const parts = [heading && element("h3", {}, heading), text && element("p", {}, text), list];
  return [...parts, table && tableOf(table)].filter(Boolean);
}

function show(latest) {
  marks = latest;
  messages.replaceChildren();
  shown.replaceChildren(...(marks?.parts.flatMap(elementsOf) ?? []));
  actions.hidden = !marks;
  byId("list-hardest").disabled = !marks?.hardest.length;
}

function mark() {
  show(null);
  marking.start(async (signal) => {
    const files = await sent();
    if (files.length) show(await askAboutSheets("results", { files }, signal));
  }, TYPING_PAUSE);
}

const download = (suffix) => () =>
  saving.start(async (signal) =>
    saveFile(await askAboutSheets("results", { files: await sent(), suffix }, signal)),
  );

box.oninput = chooser.onchange = mark;
byId("marks-csv").onclick = download(".csv");
byId("marks-pdf").onclick = download(".pdf");
byId("mark").onclick = () => {
  byId("results").showModal();
  mark();
};
byId("list-hardest").onclick = () => {
  const { hardest: entries, title } = marks;
  const shared = { ...work.shared, seed: newSeed(), title: undefined, pick: undefined };
  const list = { listName: `Hardest words: ${title}`, entries, shared };
  commit({ ...added(list, {}), "open/class": work.classId }, { isJump: true });
  byId("results").close();
  toastWithUndo(`Made a new list of ${counted(entries.length, "word")}.`);
};

// What pupils sent is never stored, and goes with the list that it was for.
onChange(["listId"], () => (box.value = chooser.value = ""));
