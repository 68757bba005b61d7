// The Class panel. A class list stays in memory only: just its names and levels are kept.

import { byId, counted, element, optionsOf, setValue } from "./dom.js";
import { acceptDrops, chooseFile, upload } from "./files.js";
import { changeWithUndo, showMessages } from "./messages.js";
import { Latest, ask } from "./server.js";
import { editableTable, textCell, withChange } from "./table.js";
import { TYPING_PAUSE, catalogue, change, onChange, work } from "./work.js";

const [box, copies, messages] = [byId("name-box"), byId("copies"), byId("name-messages")];

export const naming = new Latest((problem) => showMessages(messages, [problem], "error"));

const levelCell = () =>
  element("select", {}, ...optionsOf([{ value: "", label: "Usual" }, ...catalogue.levels]));

const table = editableTable(
  byId("name-list").querySelector("table"),
  [
    { key: "name", label: "Name", make: textCell },
    { key: "level", label: "Level", make: levelCell },
  ],
  {
    onEdit(at, values) {
      const mended = "level" in values ? { level: values.level || null } : values;
      change({ pupils: withChange(work.pupils, at, mended) }, TYPING_PAUSE);
    },
    onDelete: (at) =>
      changeWithUndo({ pupils: work.pupils.toSpliced(at, 1) }, `Deleted ${work.pupils[at].name}.`),
    onEnter: (at) => table.focus(at + 1),
  },
);

/** `file` is null for what is in the box. */
function read(file, columns = []) {
  byId("naming").open = true;
  naming.start(async (signal) => {
    const list = file ?? (box.value.trim() && (await upload("the list", box.value)));
    const form = { job: work.job, options: { lang: work.shared.lang } };
    const found = list
      ? await ask("names", { form, file: list, columns }, { signal })
      : { pupils: [], notices: [] };
    showMessages(messages, found.notices, "note");
    byId("name-columns").replaceChildren(found.columns ? columnChooser(found.columns, file) : "");
    if (found.columns) return;
    const earlier = [...work.pupils];
    const pupils = found.pupils.map(({ name, level }) => {
      const at = earlier.findIndex((pupil) => pupil.name === name);
      const [same] = at < 0 ? [] : earlier.splice(at, 1);
      return { name, level: level ?? same?.level ?? null };
    });
    change({ pupils });
    showGroups(found.pupils);
  }, TYPING_PAUSE);
}

function columnChooser(columns, file) {
  const ticked = new Set(); // in her order, so that the first name can come first
  const use = element("button", { className: "small", disabled: true }, "Use these columns");
  use.onclick = () => read(file, [...ticked]);
  const labels = columns.map(({ number, cells }) => {
    const onchange = () => {
      if (!ticked.delete(number)) ticked.add(number);
      use.disabled = !ticked.size;
    };
    return element("label", {}, element("input", { type: "checkbox", onchange }), cells.join(", "));
  });
  const question = "Which column has the names? Tick two for first and last names.";
  return element("fieldset", {}, element("legend", {}, question), ...labels, use);
}

/** A group such as "Red" has no level of its own, so she can give it one. */
function showGroups(pupils) {
  const unplaced = pupils.filter(({ group, level }) => group && !level);
  const fields = [...new Set(unplaced.map(({ group }) => group))].map((group, at) => {
    const names = unplaced.filter((pupil) => pupil.group === group).map(({ name }) => name);
    const select = Object.assign(levelCell(), { id: `group-${at}` });
    select.onchange = () => {
      const level = select.value || null;
      change({ pupils: work.pupils.map((x) => (names.includes(x.name) ? { ...x, level } : x)) });
    };
    const label = element("label", { htmlFor: select.id }, `Level for “${group}”`);
    return element("div", { className: "field" }, label, select);
  });
  byId("groups").replaceChildren(...fields);
}

function showCopies() {
  copies.min = Math.max(work.pupils.length, 1);
  copies.max = catalogue.limits.copies;
  setValue(copies, String(Math.max(work.copies, work.pupils.length)));
}

box.oninput = () => read(null);
byId("choose-names").onclick = () => chooseFile(read);
acceptDrops(byId("class"), byId("class"), read);
byId("clear-names").onclick = () => changeWithUndo({ pupils: [] }, "Cleared the names.");
copies.onblur = showCopies;
copies.oninput = () => {
  const wanted = Math.min(Math.max(Math.floor(copies.value), 1), catalogue.limits.copies);
  change({ copies: wanted }, 2 * TYPING_PAUSE);
};

onChange(["pupils"], () => {
  const { pupils } = work;
  table.show(pupils);
  if (document.activeElement !== box) setValue(box, pupils.map(({ name }) => name).join("\n"));
  byId("name-list").hidden = byId("clear-names").hidden = !pupils.length;
  byId("pupil-count").textContent = pupils.length ? counted(pupils.length, "name") : "";
  if (pupils.length) byId("naming").open = true;
  else for (const id of ["groups", "name-columns", "name-messages"]) byId(id).replaceChildren();
});
onChange(["pupils", "copies"], () => document.activeElement === copies || showCopies());
