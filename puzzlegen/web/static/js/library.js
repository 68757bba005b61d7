// My lists and my classes, Undo and Redo, and the question of whether names may stay.

import { byId, counted, element, icon, optionsOf, setValue } from "./dom.js";
import { saveAs } from "./files.js";
import { toast, toastWithUndo } from "./messages.js";
import { idsOf, restored } from "./records.js";
import { answerAboutNames, canRedo, canUndo, commit, redo, removed } from "./store.js";
import { state, under, undo } from "./store.js";
import { blankList, classWithId, jobNamed, listWithId, newId, onChange, pathsOf } from "./work.js";
import { work } from "./work.js";

const BACKUP = "puzzlegen backup";
const BACKUP_FORMAT = 1;
const RECORDS = "(list|class|sheets)/\\w+/";
const JUMP = { isJump: true };

const dialog = byId("library");

const firstOf = (texts) => texts.slice(0, 3).join(", ") + (texts.length > 3 ? "…" : "");

const SHELVES = {
  list: {
    nameField: "listName",
    sheets: (id) => `sheets/${id}/`,
    describe(id) {
      const { listName, shared, entries, passage, changed } = listWithId(id);
      const jobs = Object.keys(under(`sheets/${id}/`)).map((path) => jobNamed(path.split("/")[3]));
      const made = [...new Set(jobs.map((job) => job?.label))].join(", ");
      const date = new Date(changed).toLocaleDateString(undefined, { dateStyle: "medium" });
      return {
        name: listName,
        usual:
          shared.title || firstOf(entries.map((x) => x.text)) || passage.slice(0, 30) || "New list",
        about: [counted(entries.length, "word"), changed && date, made].filter(Boolean).join(" · "),
        rank: -changed,
      };
    },
  },
  class: {
    nameField: "className",
    sheets: (id) => `sheets/\\w+/${id}/`,
    describe(id) {
      const { className, pupils } = classWithId(id);
      const usual = firstOf(pupils.map(({ name }) => name)) || "New class";
      return { name: className, usual, about: counted(pupils.length, "name"), rank: 0 };
    },
  },
};

function described(folder) {
  const all = idsOf(folder).map((id) => ({ id, ...SHELVES[folder].describe(id) }));
  return all.sort((one, other) => one.rank - other.rank);
}

const allOf = (folder, id) => under(`(${folder}/${id}/|${SHELVES[folder].sheets(id)})`);

function open(folder, id, values = {}) {
  commit({ ...values, [`open/${folder}`]: id }, JUMP);
  dialog.close();
}

function copy(folder, { id, name, usual }) {
  const twin = newId();
  const moved = Object.entries(allOf(folder, id)).map(([x, y]) => [x.replace(id, twin), y]);
  const named = { [`${folder}/${twin}/${SHELVES[folder].nameField}`]: `${name || usual} (copy)` };
  commit({ ...Object.fromEntries(moved), ...named });
}

function remove(folder, { id }) {
  const next = described(folder).find((other) => other.id !== id)?.id ?? newId();
  const opened = id === state[`open/${folder}`] ? { [`open/${folder}`]: next } : {};
  commit({ ...removed(allOf(folder, id)), ...opened }, JUMP);
  dialog.querySelector("[data-undo]").focus();
}

function row(folder, record) {
  const { id, name, usual, about } = record;
  const ariaLabel = `Name of ${name || usual}`;
  const input = element("input", { type: "text", value: name, placeholder: usual, ariaLabel });
  input.oninput = () =>
    commit({ [`${folder}/${id}/${SHELVES[folder].nameField}`]: input.value }, { run: input });
  const action = (label, picture, onclick) =>
    element(
      "button",
      { className: "quiet", ariaLabel: `${label} ${name || usual}`, title: label, onclick },
      icon(picture),
    );
  const opener = element("button", { className: "small", onclick: () => open(folder, id) }, "Open");
  opener.append(element("span", { className: "unseen" }, ` ${name || usual}`));
  return element(
    "li",
    { ariaCurrent: id === state[`open/${folder}`] },
    input,
    element("span", { className: "hint" }, about),
    opener,
    action("Copy", "copy", () => copy(folder, record)),
    action("Delete", "bin", () => remove(folder, record)),
  );
}

function showShelves() {
  for (const folder of Object.keys(SHELVES)) {
    byId(`${folder}-shelf`).replaceChildren(...described(folder).map((x) => row(folder, x)));
  }
}

function showClassMenu() {
  const classes = described("class");
  const choices = classes.map(({ id, name, usual }) => ({ value: id, label: name || usual }));
  const isListed = classes.some(({ id }) => id === work.classId);
  const menu = byId("which-class");
  menu.replaceChildren(
    ...optionsOf([...choices, { value: "", label: "No names, or a new class" }]),
  );
  setValue(menu, isListed ? work.classId : "");
  menu.hidden = classes.length < (isListed ? 2 : 1);
}

function backUp() {
  const content = { [BACKUP]: BACKUP_FORMAT, values: under(RECORDS) };
  saveAs(`${BACKUP} ${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(content));
}

export const isBackup = (content) => Boolean(content?.[BACKUP]);

const isText = (value) => typeof value === "string";
const allHave = (name) => (rows) => Array.isArray(rows) && rows.every((x) => isText(x?.[name]));

/** A value of the wrong type would be stored, and would then break the page at every visit. */
function isSound([path, value]) {
  const [folder, , field] = path.split("/");
  if (folder === "sheets") return isText(value?.saved) && Array.isArray(value.notices);
  const check = { entries: allHave("text"), pupils: allHave("name") }[field];
  const usual = { ...blankList(), ...classWithId("") }[field];
  return check ? check(value) : typeof value === typeof usual;
}

export function restore(content, name) {
  const values = under(RECORDS, content.values ?? {});
  if (content[BACKUP] !== BACKUP_FORMAT || !Object.entries(values).every(isSound)) {
    toast(`“${name}” is damaged, or comes from a newer puzzlegen.`, { mustBeRead: true });
    return;
  }
  commit(restored(values), JUMP);
  showLibrary();
}

function showLibrary() {
  showShelves();
  if (!dialog.open) dialog.showModal();
}

byId("my-lists").onclick = showLibrary;
byId("new-list").onclick = () => {
  const id = newId();
  open("list", id, pathsOf(`list/${id}`, { ...blankList(), changed: Date.now() }));
  byId("word-box").focus();
};
byId("new-class").onclick = () => {
  open("class", newId());
  byId("naming").open = true;
  byId("name-box").focus();
};
byId("which-class").onchange = ({ target }) => open("class", target.value || newId());
byId("back-up").onclick = backUp;
byId("forget").onclick = () => {
  commit({ ...removed(under(RECORDS)), "open/list": newId(), "open/class": newId() }, JUMP);
  toastWithUndo("Cleared all that this browser kept.");
};
byId("keep-names").onclick = () => answerAboutNames("yes");
byId("drop-names").onclick = () => answerAboutNames("no");
byId("names-stay").onchange = ({ target }) => answerAboutNames(target.checked ? "yes" : "no");
for (const button of document.querySelectorAll("[data-undo]")) button.onclick = undo;
byId("redo").onclick = redo;

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || event.target.type === "search") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

onChange(["state"], ({ run }) => {
  // Not `disabled`, which would drop the keyboard's focus.
  for (const button of document.querySelectorAll("[data-undo]")) button.ariaDisabled = !canUndo();
  byId("redo").ariaDisabled = !canRedo();
  byId("consent").hidden = !work.pupils.length || ["yes", "no"].includes(state.names);
  byId("names-stay").checked = ["yes", "until no"].includes(state.names);
  showClassMenu();
  const isNaming =
    dialog.contains(document.activeElement) && document.activeElement.type === "text";
  if (dialog.open && !(isNaming && (run || !canRedo()))) showShelves();
});

// Safari deletes a site's storage after a week without a visit, unless it is asked not to.
let hasAskedToPersist = false;
onChange(["entries", "passage"], () => {
  if (hasAskedToPersist || !(work.entries.length || work.passage)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.();
});
