// All that she has entered. Every change goes through `change`, and the panels follow it.

import { keep } from "./storage.js";

export const TYPING_PAUSE = 150; // ms

const LETTER_REGIONS = "US CA MX PH PR CL CO CR DO GT NI PA SV VE BZ".split(" ");

export const catalogue = {};
export const work = {};

const listeners = [];

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

export function blankWork() {
  const { region } = new Intl.Locale(navigator.language.split("@")[0]).maximize();
  return {
    job: catalogue.jobs[0].name,
    text: "",
    source: "table", // what the entries come from: "table", "text" or a file
    entries: [],
    shared: { paper: LETTER_REGIONS.includes(region) ? "letter" : "a4", seed: newSeed() },
    own: {}, // each job's other options
    pupils: [],
    copies: 1,
    made: null, // the sheets, as a saved file, and what they were made of
  };
}

/** The listener gets the names of what changed, and how long to wait for more typing. */
export function onChange(names, listener) {
  listeners.push({ names, listener });
}

export function change(changes, pause = 0) {
  Object.assign(work, changes);
  keep(work);
  for (const { names, listener } of listeners) {
    if (names.some((name) => name in changes)) listener(changes, pause);
  }
}

export const jobNamed = (name) => catalogue.jobs.find((job) => job.name === name);
export const job = () => jobNamed(work.job);

export function valueOf({ name, isShared }, of = work) {
  return (isShared ? of.shared : of.own[of.job])?.[name];
}

/** The `shared` and `own` that have these options too. One that is undefined is unset. */
export function withOptions(options, of = work) {
  const [shared, own] = [{ ...of.shared }, { ...of.own[of.job] }];
  for (const { name, isShared } of jobNamed(of.job).controls) {
    if (name in options) (isShared ? shared : own)[name] = options[name];
  }
  return { shared, own: { ...of.own, [of.job]: own } };
}

export function setOptions(options, pause) {
  change(withOptions(options), pause);
}

export function options(isWanted = () => true, of = work) {
  const controls = jobNamed(of.job).controls.filter(isWanted);
  return Object.fromEntries(controls.map((control) => [control.name, valueOf(control, of)]));
}

/** A new source for the entries. What she said of the last, such as its columns, is dropped. */
export function withSource(source, options = {}) {
  const stale = job().controls.filter(({ isAboutFile }) => isAboutFile && source !== work.source);
  const unset = Object.fromEntries(stale.map(({ name }) => [name, undefined]));
  return { source, ...withOptions({ ...unset, ...options }) };
}

/** What the server needs to make the sheets. */
export function form(of = work) {
  return {
    job: of.job,
    options: options(undefined, of),
    entries: jobNamed(of.job).usesList ? of.entries.filter(({ text }) => text.trim()) : [],
    pupils: of.pupils.filter(({ name }) => name.trim()),
    copies: of.copies,
  };
}

/** It differs whenever the puzzles would. Clues and the look of the page are not in it. */
export function recipe(of = work) {
  const { job, entries, pupils, copies } = form(of);
  const words = entries.map(({ text }) => text);
  const isDecisive = ({ isLook, isAboutFile }) => !isLook && !isAboutFile;
  const sheets = Math.max(copies, pupils.length);
  return brief([job, words, pupils, sheets, options(isDecisive, of)]);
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
