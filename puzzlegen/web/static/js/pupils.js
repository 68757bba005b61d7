// The Class panel. A class list stays in memory only: just its names and groups are kept.

import { listBox, unreadRuns, withRun } from "./box.js";
import { byId, counted, element, optionsOf, setValue } from "./dom.js";
import { acceptDrops, chooseFile, upload } from "./files.js";
import { changeWithUndo, showMessages } from "./messages.js";
import { editableTable, textCell, withChange } from "./table.js";
import { Latest, ask } from "./tasks.js";
import { TYPING_PAUSE, catalogue, change, levelOf, onChange, settle, work } from "./work.js";

const [copies, messages, chooser] = ["copies", "name-messages", "name-columns"].map(byId);

let beforeTyping = [];

const complain = (problem) => showMessages(messages, [problem], "error");

export const naming = new Latest(complain);
export const loadingNames = new Latest(complain);

const levelMenu = () =>
  element("select", {}, ...optionsOf([{ value: "", label: "Usual" }, ...catalogue.levels]));

const LINES = {
  asLine: ({ name }) => name,
  parse: (line, before) => (!before && /[\t,;]/.test(line) ? null : { name: line }),
  guess: (line) => ({ name: line }),
};

const box = listBox(byId("name-box"), LINES, (pupils, how, before) => {
  beforeTyping = before;
  change({ pupils }, how);
});

const table = editableTable(
  byId("name-list").querySelector("table"),
  [
    { key: "name", label: "Name", make: textCell },
    { key: "level", label: "Level", make: levelMenu },
  ],
  {
    onEdit(at, values, how) {
      if ("level" in values) {
        change({
          pupils: work.pupils.with(at, { ...work.pupils[at], level: values.level || null }),
        });
      } else {
        change(
          { pupils: withChange(work.pupils, at, values) },
          { ...how, pause: 3 * TYPING_PAUSE },
        );
      }
    },
    onDelete: (at) =>
      changeWithUndo({ pupils: work.pupils.toSpliced(at, 1) }, `Deleted ${work.pupils[at].name}.`),
    onEnter: (at) => table.focus(at + 1),
  },
);

/** Each pupil keeps the level that she was given by hand, and each group its own. */
function carriedOver({ pupils, groups }, earlier) {
  const left = [...earlier];
  const take = (isSame) =>
    left.some(isSame) ? left.splice(left.findIndex(isSame), 1)[0] : undefined;
  const exact = pupils.map(({ name, group }) => take((x) => x.name === name && x.group === group));
  const carried = pupils.map((pupil, at) => {
    const same = exact[at] ?? take(({ name }) => name === pupil.name);
    return { ...pupil, group: pupil.group || same?.group, level: same?.level ?? null };
  });
  return { pupils: carried, groups: { ...groups, ...work.groups } };
}

/** `use` is called only if the names were clear. If not, she is asked for their columns. */
async function read(file, columns, signal, use) {
  const form = { job: work.job, options: { lang: work.shared.lang } };
  const found = await ask("names", { form, file, ...columns }, { signal });
  const again = (chosen) => loadingNames.start((next) => read(file, chosen, next, use));
  showMessages(messages, found.notices, "note");
  if (found.pupils.length) use(found);
  chooser.replaceChildren(
    found.pupils.length
      ? groupChooser(found.columns, columns, again)
      : nameChooser(found.columns, again),
  );
}

function takeClassFile(file) {
  byId("naming").open = true;
  const use = (found) =>
    changeWithUndo(carriedOver(found, work.pupils), `Read the names from “${file.name}”.`);
  loadingNames.start((signal) => read(file, {}, signal, use));
}

export function readNamesAgain(pause) {
  const [run] = unreadRuns(work.pupils);
  naming.cancel();
  if (!run) return;
  const earlier = [...beforeTyping.filter((x) => !work.pupils.includes(x)), ...run.rows];
  let current = run;
  const use = (found) => {
    const { pupils, groups } = carriedOver(found, earlier);
    settle({ pupils: withRun(work.pupils, current, pupils), groups }, { run: byId("name-box") });
    current = { rows: pupils };
  };
  naming.start(async (signal) => read(await upload("the list", run.text), {}, signal, use), pause);
}

const sampleOf = ({ heading, cells }) => [heading, ...cells].filter(Boolean).slice(0, 3).join(", ");

function nameChooser(columns, again) {
  const ticked = new Set(); // in her order, so that the first name can come first
  const use = element("button", { className: "small", disabled: true }, "Use these columns");
  use.onclick = () => again({ columns: [...ticked] });
  const labels = columns.map((column) => {
    const onchange = () => {
      if (!ticked.delete(column.number)) ticked.add(column.number);
      use.disabled = !ticked.size;
    };
    return element("label", {}, element("input", { type: "checkbox", onchange }), sampleOf(column));
  });
  const question = "Which column has the names? Tick two for first and last names.";
  return element("fieldset", {}, element("legend", {}, question), ...labels, use);
}

function groupChooser(columns, chosen, again) {
  const able = columns.filter(({ role, may_group }) => role === "group" || (may_group && !role));
  if (able.every(({ role }) => role)) return "";
  const choices = able.map((column) => ({ value: column.number, label: sampleOf(column) }));
  const current = able.find(({ role }) => role)?.number;
  const all = current ? choices : [{ value: "", label: "None" }, ...choices];
  const select = element("select", {}, ...optionsOf(all));
  select.value = current ?? "";
  select.onchange = () => again({ ...chosen, group_column: Number(select.value) });
  return element(
    "label",
    { className: "menu-row" },
    element("span", {}, "Column of groups"),
    select,
  );
}

/** A group such as "Red" has no level of its own, so she can give it one. */
function showGroups() {
  const names = [...new Set(work.pupils.map(({ group }) => group).filter(Boolean))].sort();
  const place = byId("groups");
  if (place.dataset.names !== JSON.stringify(names)) {
    place.dataset.names = JSON.stringify(names);
    place.replaceChildren(...names.map(groupField));
  }
  place
    .querySelectorAll("select")
    .forEach((x, at) => setValue(x, levelOf({ group: names[at] }) ?? ""));
  byId("name-list")
    .querySelectorAll("select")
    .forEach((select, at) => {
      const { group } = work.pupils[at];
      const level = catalogue.levels.find(({ value }) => value === levelOf({ group }));
      select.options[0].textContent = level ? `${level.label} (${group})` : "Usual";
    });
}

function groupField(group, at) {
  const select = Object.assign(levelMenu(), { id: `group-${at}` });
  select.onchange = () => change({ groups: { ...work.groups, [group]: select.value || null } });
  const label = element("label", { htmlFor: select.id }, `Level for “${group}”`);
  return element("div", { className: "field" }, label, select);
}

function showCopies() {
  copies.min = Math.max(work.pupils.length, 1);
  copies.max = catalogue.limits.copies;
  setValue(copies, String(Math.max(work.copies, work.pupils.length)));
}

byId("choose-names").onclick = () => chooseFile(takeClassFile);
acceptDrops(byId("class"), byId("class"), takeClassFile);
byId("clear-names").onclick = () =>
  changeWithUndo({ pupils: [], groups: {} }, "Cleared the names.");
copies.onblur = showCopies;
copies.oninput = () => {
  const wanted = Math.min(Math.max(Math.floor(copies.value), 1), catalogue.limits.copies);
  change({ copies: wanted }, { run: copies, pause: 2 * TYPING_PAUSE });
};

onChange(["pupils"], (how) => {
  const { pupils } = work;
  table.show(pupils);
  box.show(pupils, how);
  byId("name-list").hidden = byId("clear-names").hidden = !pupils.length;
  byId("pupil-count").textContent = pupils.length ? counted(pupils.length, "name") : "";
  if (pupils.length) byId("naming").open = true;
  if (how.pause || how.isJump || !pupils.length) {
    for (const place of [chooser, messages]) place.replaceChildren();
  }
  readNamesAgain(how.pause);
});
onChange(["pupils", "groups"], showGroups);
onChange(["pupils", "copies"], ({ run }) => run === copies || showCopies());
