// The open list and class, as one object. Every change goes through here, and the panels follow it.

import { NO_CLASS, amend, commit, lead, state } from "./store.js";

export const TYPING_PAUSE = 150; // ms

const LETTER_REGIONS = "US CA MX PH PR CL CO CR DO GT NI PA SV VE BZ".split(" ");
const BLANK_CLASS = {
  className: "",
  pupils: [], // each has a name, and may have a group and a level of her own
  groups: {}, // each group's level
};

export const catalogue = {};
export const work = {};

const listeners = [];

let blank;

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function blankList() {
  const { region } = new Intl.Locale(navigator.language.split("@")[0]).maximize();
  const paper = work.shared?.paper ?? (LETTER_REGIONS.includes(region) ? "letter" : "a4");
  return {
    listName: "",
    entries: [], // each has a text and a clue, and may have a sentence, a picture and a group
    passage: "", // for the activities that take a text in place of a list
    origin: null, // the file that the entries were read from, until she edits them
    lent: {}, // options that came with an example, and go with its words
    job: work.job ?? catalogue.jobs[0].name,
    shared: { paper, seed: newSeed() },
    own: {}, // each job's other options
    copies: 1,
    changed: 0,
  };
}

export const pathsOf = (folder, fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${folder}/${name}`, value]));

const fieldsOf = (folder, usual) =>
  Object.fromEntries(Object.entries(usual).map(([x, y]) => [x, state[`${folder}/${x}`] ?? y]));

export const listWithId = (id) => fieldsOf(`list/${id}`, (blank ??= blankList()));
export const classWithId = (id) => fieldsOf(`class/${id}`, BLANK_CLASS);

export function sheetsPath({ listId, classId, pupils, job }) {
  return `sheets/${listId}/${pupils.length ? classId : NO_CLASS}/${job}`;
}

/** The listener gets the names of what changed, and how: see `change`. */
export function onChange(names, listener) {
  listeners.push({ names, listener });
}

export function follow(how) {
  const [listId, classId] = [state["open/list"], state["open/class"]];
  const next = { listId, classId, ...listWithId(listId), ...classWithId(classId), state };
  if (!jobNamed(next.job)) next.job = catalogue.jobs[0].name;
  next.made = state[sheetsPath(next)] ?? null;
  const changed = Object.keys(next).filter((name) => next[name] !== work[name]);
  Object.assign(work, next);
  for (const { names, listener } of listeners) {
    if (names.some((name) => changed.includes(name))) listener(how, changed);
  }
}

function asPaths({ made, ...fields }) {
  const paths =
    made === undefined ? {} : { [sheetsPath({ ...work, ...fields })]: made ?? undefined };
  for (const [name, value] of Object.entries(fields)) {
    const folder = name in BLANK_CLASS ? `class/${work.classId}` : `list/${work.listId}`;
    paths[`${folder}/${name}`] = value;
  }
  return paths;
}

/** A list is stored only once something is done with it, and then its seed must be too. */
const firstFields = () =>
  `list/${work.listId}/shared` in state ? {} : { job: work.job, shared: work.shared };

/**
 * A change of hers. `how.pause` is how long to wait for more typing, and `how.run` is the input
 * that she is typing in, which needs no redrawing.
 */
export function change(fields, how) {
  const open = { "open/list": work.listId, "open/class": work.classId };
  commit({ ...open, ...asPaths({ ...firstFields(), ...fields, changed: Date.now() }) }, how);
}

/** What follows from her last change. */
export function settle(fields, how) {
  amend(asPaths({ ...firstFields(), ...fields }), how);
}

export const rememberSheets = () => lead(sheetsPath(work));

export const jobNamed = (name) => catalogue.jobs.find((job) => job.name === name);
export const job = () => jobNamed(work.job);

export function valueOf({ name, isShared, isAboutFile }, of = work) {
  return (isAboutFile ? of.origin?.options : isShared ? of.shared : of.own[of.job])?.[name];
}

/** The fields that have these options too. One that is undefined is unset. */
export function withOptions(options, of = work) {
  const fields = { shared: of.shared, own: of.own, origin: of.origin };
  for (const { name, isShared, isAboutFile } of jobNamed(of.job).controls) {
    if (!(name in options)) continue;
    const [option, { shared, own, origin }] = [{ [name]: options[name] }, fields];
    if (!isAboutFile && isShared) fields.shared = { ...shared, ...option };
    else if (!isAboutFile) fields.own = { ...own, [of.job]: { ...own[of.job], ...option } };
    else if (origin) fields.origin = { ...origin, options: { ...origin.options, ...option } };
  }
  return fields;
}

export function setOptions(options, how) {
  change(withOptions(options), how);
}

export function options(isWanted = () => true, of = work) {
  const controls = jobNamed(of.job).controls.filter((x) => !x.isAboutFile && isWanted(x));
  const given = controls.map((control) => [control.name, valueOf(control, of)]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined).sort());
}

export const levelOf = ({ level, group }, groups = work.groups) =>
  level ?? (Object.hasOwn(groups, group) ? groups[group] : null);

/** What the engine needs to make the sheets. */
export function form(of = work) {
  const { usesList, needsText } = jobNamed(of.job);
  const named = of.pupils.filter(({ name }) => name.trim());
  return {
    job: of.job,
    options: options(undefined, of),
    entries: usesList ? of.entries.filter(({ text }) => text.trim()) : [],
    passage: needsText ? of.passage : "",
    pupils: named.map((pupil) => ({ name: pupil.name, level: levelOf(pupil, of.groups) })),
    copies: of.copies,
  };
}

/**
 * What sheets were made of, in three parts. With the same `recipe` the puzzles still hold: other
 * `entries` only reword them, and another `audience` needs new ones only for its new pupils.
 */
export function madeOf(of = work) {
  const { job, entries, passage, pupils, copies } = form(of);
  const words = entries.map(({ text, group }) => (group ? [text, group] : text));
  const recipe = brief([job, words, passage, options(({ isLook }) => !isLook, of)]);
  return { recipe, entries, audience: brief([pupils, Math.max(copies, pupils.length)]) };
}

/** As JSON, with a short digest in place of an upload's bytes. */
export function brief(value) {
  return JSON.stringify(value, (key, each) => (key === "data" ? digest(each) : each));
}

function digest(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}
