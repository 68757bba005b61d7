// The one state, with its history. It is never altered in place, so a step back is an old state.
//
//     list/ID/FIELD            a list's words and options
//     class/ID/FIELD           a class
//     sheets/LIST/CLASS/JOB    what was made of them; CLASS is NO_CLASS when there are no names
//     open/list, open/class    which ones this tab shows
//     names                    whether names may stay on this computer: "yes", "no" or "until no"

import * as storage from "./storage.js";

export const NO_CLASS = "none";

const STEPS_KEPT = 200;
const RUN_TIME = 2_000; // ms; edits of one field that come closer than this are one step

export let state = {};

let [past, future] = [[], []];
let [lastRun, lastTime] = [undefined, 0];
let listener;
// While another tab is the one at work, what this one works out from its news is not stored.
let isFollowing = false;
let isStorageBehind = false;

const pick = (values, isWanted) =>
  Object.fromEntries(Object.entries(values).filter(([path, value]) => isWanted(path, value)));
const patched = (old, values) => pick({ ...old, ...values }, (_, value) => value !== undefined);
export const removed = (values) =>
  Object.fromEntries(Object.keys(values).map((x) => [x, undefined]));
export const under = (pattern, of = state) =>
  pick(of, (path) => new RegExp(`^${pattern}`).test(path));

const isOpenPath = (path) => path.startsWith("open/");
const hasNames = (path) =>
  path.startsWith("class/") || (path.startsWith("sheets/") && path.split("/")[2] !== NO_CLASS);
const isPassing = (path) => hasNames(path) && !["yes", "until no"].includes(state.names);

function difference(old, next) {
  const paths = Object.keys({ ...old, ...next }).filter((path) => old[path] !== next[path]);
  return Object.fromEntries(paths.map((path) => [path, next[path]]));
}

function keep(values) {
  const lasting = pick(values, (path) => !isPassing(path));
  storage.keepPassing(pick(values, (path) => isPassing(path) || isOpenPath(path)));
  storage.keepLasting(lasting);
  storage.tellOtherTabs(pick(lasting, (path) => !isOpenPath(path)));
}

function moveTo(next, how) {
  const changes = difference(state, next);
  state = next;
  if (!isFollowing) keep(changes);
  listener(how);
}

/** A change of hers. Those with the same `run`, such as the keys of one word, are one step. */
export function commit(values, how = {}) {
  if (!how.run || how.run !== lastRun || Date.now() - lastTime > RUN_TIME) {
    past = [...past.slice(1 - STEPS_KEPT), state];
  }
  [future, lastRun, lastTime, isFollowing] = [[], how.run, Date.now(), false];
  moveTo(patched(state, values), how);
}

/** What follows from her last change, such as its sheets. It is no step of its own. */
export function amend(values, how = {}) {
  moveTo(patched(state, values), how);
}

/** She is taking these sheets away, so they are the ones to remember. */
export function lead(path) {
  if (isFollowing) keep({ [path]: state[path] });
  isFollowing = false;
}

function step(from, to) {
  if (!from.length) return;
  to.push(state);
  [lastRun, isFollowing] = [undefined, false];
  moveTo(from.pop(), { isJump: true });
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Values that no Undo may take back: another tab's, or her answer about names. */
function establish(values) {
  const patch = (old) => patched(old, values);
  [past, future, state] = [past.map(patch), future.map(patch), patch(state)];
}

function rehouseNames() {
  const named = pick(state, hasNames);
  const isLasting = !isPassing("class/");
  storage.keepPassing(isLasting ? removed(named) : named);
  storage.keepLasting(isLasting ? named : removed(named));
  if (isLasting) storage.tellOtherTabs(named);
}

export function answerAboutNames(names) {
  establish({ names });
  keep({ names });
  rehouseNames();
  listener({});
}

function hear(values) {
  if (!Object.keys(values).length) return;
  establish(values);
  if ("names" in values) rehouseNames();
  isFollowing = true;
  listener({ isJump: true });
}

/** A tab that was asleep may have missed news. */
async function catchUp() {
  if (isStorageBehind) return;
  const before = state;
  const isShared = (path) => !isPassing(path) && !isOpenPath(path);
  const stored = pick(await storage.lasting(), isShared);
  const isNews = (path, value) =>
    state[path] === before[path] && JSON.stringify(value) !== JSON.stringify(state[path]);
  hear(pick(stored, isNews));
}

/** `upgraded` gives the values that bring a stored state up to date. */
export async function load({ onChange, onFailure, upgraded }) {
  const fail = () => {
    isStorageBehind = true;
    onFailure();
  };
  await storage.openStorage(fail, (values) => listener && hear(values));
  state = { ...(await storage.lasting()), ...storage.passing() };
  listener = () => {};
  amend(upgraded(state));
  storage.keepPassing(pick(state, isOpenPath));
  listener = onChange;
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
