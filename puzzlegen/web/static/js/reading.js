// Reading words into the list: from a file, a ready list, or lines in the box. The list is
// replaced only once there is something to put in its place.

import { unreadRuns, withRun } from "./box.js";
import { byId, element, optionsOf } from "./dom.js";
import { chooseFile, upload } from "./files.js";
import { changeWithUndo, message, showMessages } from "./messages.js";
import { Latest, ask } from "./tasks.js";
import { brief, catalogue, change, job, onChange, options } from "./work.js";
import { settle, withOptions, work } from "./work.js";

const TYPED = "the list";

const [messages, panel] = [byId("word-messages"), byId("origin")];

let lastRead;

function complain(problem) {
  lastRead = undefined;
  showMessages(messages, [problem], "error");
}

export const reading = new Latest(complain);
export const loading = new Latest(complain);

export const listOptions = (of) => options(({ isLook, name }) => !isLook && name !== "seed", of);

/** An example's title and language go with its words, unless she has made them her own. */
export function returningLoans() {
  const lent = Object.keys(work.lent).filter((name) => work.shared[name] === work.lent[name]);
  return { ...withOptions(Object.fromEntries(lent.map((name) => [name, undefined]))), lent: {} };
}

async function read(source, signal, of = work) {
  // Her list is read in one way, even beside an activity that takes none.
  const reader = job().needsList ? of : { ...of, job: catalogue.jobs[0].name };
  const form = { job: reader.job, options: { ...listOptions(reader), ...source.options } };
  const { file, ready } = source;
  const { entries, notices, ...found } = await ask("words", { form, file, ready }, { signal });
  showMessages(messages, notices, "note");
  return { entries, origin: { ...source, ...found, readWith: readWith(source, of) } };
}

// The language settles a file's encoding, and a ready list brings pictures only when asked.
const readWith = ({ options, ready }, of = work) =>
  brief([options, of.shared.lang, ready && listOptions(of).pictures]);

function load(source, lent, said) {
  loading.start(async (signal) => {
    const withLoans = () => ({ ...withOptions(lent, { ...work, ...returningLoans() }), lent });
    if (job().needsText) {
      const { passage } = await ask("passage", { form: { job: work.job }, ...source }, { signal });
      changeWithUndo({ ...withLoans(), passage }, said);
    } else {
      const found = await read({ ...source, options: {} }, signal, { ...work, ...withLoans() });
      changeWithUndo({ ...withLoans(), ...found }, said);
    }
  });
}

export const takeWordFile = (file) => load({ file }, {}, `Read your words from “${file.name}”.`);
export const takeReadyList = ({ name, title }) =>
  load({ ready: name }, { title }, `Loaded “${title}”.`);

export function takeExample({ title, lang, entries }) {
  const lent = { title, ...(lang ? { lang } : {}) };
  const fields = { ...withOptions(lent, { ...work, ...returningLoans() }), lent };
  changeWithUndo({ ...fields, entries, origin: null }, "Loaded the example.");
}

async function readRun(run, signal) {
  const source = { file: await upload(TYPED, run.text), options: { encoding: "utf-8" } };
  const isWhole = run.rows.length === work.entries.length;
  const { entries, origin } = await read(source, signal).catch((problem) => {
    if (signal.aborted || problem.mayPass) throw problem;
    // Each line is a row, then, and the table says what is wrong with it.
    if (isWhole) showMessages(messages, [problem], "error");
    return { entries: run.rows.map((row) => ({ ...row, raw: undefined })), origin: null };
  });
  const kept = run.rows.length === 1 && entries.length === 1 ? run.rows[0] : {};
  const rows = entries.map((entry) => ({ ...kept, ...entry, raw: undefined }));
  if (!isWhole) messages.append(...(origin?.leftOut ?? []).map(leftOutLine));
  const fields = { entries: withRun(work.entries, run, rows), origin: isWhole ? origin : null };
  settle(fields, { run: byId("word-box") });
}

export function readAgain(pause) {
  const { entries, origin } = work;
  const [run] = unreadRuns(entries);
  const isStale = origin && origin.readWith !== readWith(origin);
  const wanted = run ? run.rows[0] : isStale ? origin : null;
  if (wanted === lastRead && !run) return;
  lastRead = wanted;
  reading.cancel();
  if (run) reading.start((signal) => readRun(run, signal), pause);
  else if (isStale) reading.start(async (signal) => settle(await read(origin, signal)), pause);
}

function menu(label, choices, value, onchange) {
  const select = element(
    "select",
    { onchange: () => onchange(select.value) },
    ...optionsOf(choices),
  );
  select.value = value;
  return element("label", { className: "menu-row" }, element("span", {}, ...label), select);
}

function roleMenu({ number, name, role, cells }) {
  const option = (wanted) => catalogue.roles.find(({ value }) => value === wanted)?.option;
  const choose = (wanted) => {
    const chosen = {};
    const rival = work.origin.columns.find((other) => wanted && other.role === wanted);
    for (const other of work.origin.columns) {
      if (other.role) chosen[option(other.role)] = String(other.number);
    }
    if (role) chosen[option(role)] = rival ? String(rival.number) : "none";
    if (wanted) chosen[option(wanted)] = String(number);
    readAs({ ...work.origin.options, ...chosen });
  };
  const label = [element("b", {}, name || `Column ${number}`), ` ${cells.join(", ")}`];
  return menu(label, [...catalogue.roles, { value: "", label: "Not used" }], role, choose);
}

function rivalButton({ label, options, rows }) {
  const onclick = () => readAs({ ...work.origin.options, ...options });
  return element(
    "button",
    { className: "rival", onclick },
    label,
    element("span", { className: "hint" }, rows.join("\n")),
  );
}

function leftOutLine({ text, reason }) {
  const line = message({ text: `Left out “${text}”: ${reason}` }, "note");
  const onclick = () => {
    line.remove();
    change({ entries: [...work.entries, { text, clue: "" }], origin: null });
  };
  line.append(element("button", { className: "link", onclick }, "Add it"));
  return line;
}

function showOrigin() {
  const { file, columns = [], sheets = [], sheet, doubt, leftOut = [] } = work.origin ?? {};
  const choices = sheets.map((name) => ({ value: name, label: name }));
  const focused = [...panel.querySelectorAll("select")].indexOf(document.activeElement);
  byId("origin-menus").replaceChildren(
    sheets.length > 1 ? menu(["Sheet"], choices, sheet, chooseSheet) : "",
    ...(columns.length > 1 ? columns.map(roleMenu) : []),
  );
  panel.querySelectorAll("select")[focused]?.focus();
  panel.hidden =
    !file || (file.name === TYPED && columns.every(({ role }) => role === "word") && !doubt);
  if (sheets.length > 1 || columns.some(({ role }) => !role)) panel.open = true;
  byId("left-out").replaceChildren(...leftOut.map(leftOutLine));
  byId("doubt").hidden = !doubt;
  if (doubt) {
    byId("doubt").replaceChildren(
      element("legend", {}, doubt.question),
      ...doubt.rivals.map(rivalButton),
    );
  }
}

const readAs = (options) => change({ origin: { ...work.origin, options } });

/** What she said of one sheet's columns is not true of another's. */
const chooseSheet = (sheet) => readAs({ sheet });

byId("choose-words").onclick = () => chooseFile(takeWordFile);

onChange(["origin"], showOrigin);
onChange(["entries", "listId"], ({ run, isJump }) => {
  if (isJump || (run && work.entries.some(({ raw }) => raw))) messages.replaceChildren();
});
onChange(["entries", "origin", "shared", "own"], ({ pause }) => readAgain(pause));
