// The Words panel: one list, shown in a box and in a table.

import { listBox } from "./box.js";
import { byId, counted, element, icon, setValue } from "./dom.js";
import { choosePicture } from "./files.js";
import { changeWithUndo, message, toast } from "./messages.js";
import { listOptions, returningLoans } from "./reading.js";
import { Latest, ask } from "./tasks.js";
import { editableTable, textCell, withChange } from "./table.js";
import { TYPING_PAUSE, brief, catalogue, change, job, onChange, work } from "./work.js";

const passage = byId("passage");

let notes = new Map(); // by a word's text
let lastChecked;

/** Once she has edited the list, it no longer follows the file that it came from. */
const edited = (entries) => ({ entries, origin: null });

const LINES = {
  asLine: ({ text, clue }) => (clue ? `${text}: ${clue.replace(/\s+/g, " ")}` : text),
  parse(line, before) {
    const pair = /^([^:\t]*)(?::(?: |$)|\t)([^\t]*)$/.exec(line);
    if (pair) return { text: pair[1].trim(), clue: pair[2].trim() };
    const mayBeSeveral =
      /[\t:=]| [-–—] /.test(line) || (!before && /[,;]|^\d+[.)]|^[-•*]/.test(line));
    return mayBeSeveral ? null : { text: line, clue: "" };
  },
  guess: (line) => LINES.parse(line) ?? { text: line, clue: "" },
};

const box = listBox(byId("word-box"), LINES, (entries, how) => {
  const isAllNew = entries.every(({ raw }) => raw);
  change({ ...(isAllNew ? returningLoans() : {}), ...edited(entries) }, how);
});

const editRow = (at, values, how) => change(edited(withChange(work.entries, at, values)), how);

function withUpload(input, at) {
  const upload = element(
    "button",
    { className: "quiet" },
    icon("picture"),
    element("img", { alt: "" }),
  );
  upload.title = upload.ariaLabel = `Choose an image for word ${at + 1}`;
  upload.onclick = () => choosePicture((picture) => editRow(at, { picture }));
  const onclick = () => editRow(at, { picture: "" });
  const remove = element("button", { className: "link", onclick }, "Remove");
  return element("span", { className: "picture" }, upload, input, remove);
}

const withCaption = (input) => element("label", { className: "captioned" }, "Group:", input);

function showPicture(input, picture) {
  const isImage = picture.startsWith("data:image/");
  input.parentElement.classList.toggle("has-image", isImage);
  if (isImage) input.parentElement.querySelector("img").src = picture;
  setValue(input, isImage ? "" : picture);
}

const table = editableTable(
  byId("word-list").querySelector("table"),
  [
    { key: "text", label: "Word", make: textCell },
    { key: "clue", label: "Clue", make: () => element("textarea", { rows: 1 }) },
    {
      key: "sentence",
      label: "Sentence",
      below: true,
      make: () => element("textarea", { rows: 1, placeholder: "Sentence" }),
    },
    {
      key: "picture",
      label: "Picture",
      below: true,
      make: () => textCell("Emoji"),
      wrap: withUpload,
      show: showPicture,
    },
    { key: "group", label: "Group", below: true, make: textCell, wrap: withCaption },
  ],
  {
    onEdit: editRow,
    onDelete: (at) =>
      changeWithUndo(edited(work.entries.toSpliced(at, 1)), `Deleted “${work.entries[at].text}”.`),
    onEnter: (at) => (at + 1 < work.entries.length ? table.focus(at + 1) : addRow()),
  },
);

function addRow() {
  const most = catalogue.limits.entries;
  if (work.entries.length >= most) toast(`A list here can have up to ${most} entries.`);
  else change(edited([...work.entries, { text: "", clue: "" }]));
  table.focus(work.entries.length - 1);
}

function showTable(typedIn) {
  const seen = new Map();
  const noteOn = ({ text }) =>
    notes.get(text)?.[seen.set(text, (seen.get(text) ?? -1) + 1).get(text)];
  const shown = work.entries.map(noteOn);
  table.show(work.entries, shown, typedIn);
  const leftOut = shown.filter((note) => note?.isLeftOut).length;
  const usable = work.entries.filter(({ text }) => text).length - leftOut;
  const onclick = () => table.focus(shown.findIndex((note) => note?.isLeftOut));
  byId("word-count").replaceChildren(
    work.entries.length ? counted(usable, "word") : "",
    leftOut ? element("button", { className: "link alarm", onclick }, `${leftOut} left out`) : "",
  );
}

// The preview has the same trouble, and says so.
const checking = new Latest(() => (lastChecked = undefined));

export function check(pause) {
  const form = { job: work.job, options: listOptions(), entries: work.entries };
  if (brief(form) === lastChecked) return;
  lastChecked = brief(form);
  checking.cancel();
  if (!form.entries.length || form.entries.some(({ raw }) => raw)) return;
  checking.start(async (signal) => {
    const { checks } = await ask("check", { form }, { signal });
    const noted = checks.map(({ problem, ignored, suggested }) => ({
      content: problem && message(problem, ignored ? "error" : "note"),
      isLeftOut: ignored,
      suggested,
    }));
    notes = Map.groupBy(noted, (_, at) => form.entries[at].text);
    showTable();
  }, pause);
}

passage.oninput = () =>
  change({ passage: passage.value }, { run: passage, pause: 3 * TYPING_PAUSE });
byId("add-word").onclick = addRow;
byId("swap").onclick = () =>
  change(
    edited(work.entries.map((x) => ({ ...x, text: x.clue ?? "", clue: x.text, raw: undefined }))),
  );
byId("show-extras").onclick = ({ currentTarget }) => {
  currentTarget.ariaExpanded = byId("word-list").classList.toggle("with-extras");
};
byId("clear-words").onclick = () => {
  const { needsText } = job();
  const cleared = needsText ? { passage: "" } : edited([]);
  changeWithUndo({ ...returningLoans(), ...cleared }, "Cleared the words.");
  (needsText ? passage : byId("word-box")).focus();
};

onChange(["entries"], (how) => {
  box.show(work.entries, how);
  showTable(how.run);
  byId("swap").hidden = !work.entries.some(({ clue }) => clue);
});
onChange(["entries", "passage", "job"], () => {
  const { label, needsList, usesList, needsText } = job();
  const isEmpty = !(needsText ? work.passage : work.entries.length);
  const note = usesList ? "can use these words. With none, it" : "does not use your list: it";
  setValue(passage, work.passage);
  byId("words-heading").textContent = needsText ? "Text" : "Words";
  byId("words-unused").textContent = `${label} ${note} chooses its own.`;
  byId("words-unused").hidden = needsList || needsText;
  byId("word-box").hidden = byId("word-count").hidden = needsText;
  byId("word-list").hidden = isEmpty || needsText;
  byId("clear-words").hidden = isEmpty;
  byId("nearer-examples").hidden = !isEmpty || needsText;
  passage.hidden = !needsText;
});
onChange(["entries", "job", "shared", "own"], ({ pause }) => check(pause));
