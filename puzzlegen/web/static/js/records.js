// Whole lists and classes coming into the state: opened, restored, or left by the first release.

import { state, under } from "./store.js";
import { blankList, jobNamed, madeOf, newId, pathsOf, sheetsPath } from "./work.js";

export const idsOf = (folder, of = state) => [
  ...new Set(Object.keys(under(`${folder}/`, of)).map((path) => path.split("/")[1])),
];

/** The values that add a list, with its class and its sheets, and open them. */
export function added(fields, { classId = newId(), pupils = [], groups = {} }, made) {
  const [listId, list] = [newId(), { ...blankList(), ...fields, changed: Date.now() }];
  const whole = { ...list, listId, classId, pupils, groups };
  return {
    "open/list": listId,
    "open/class": classId,
    ...pathsOf(`list/${listId}`, list),
    ...(pupils.length ? pathsOf(`class/${classId}`, { pupils, groups }) : {}),
    ...(made ? { [sheetsPath(whole)]: { ...made, ...madeOf(whole) } } : {}),
  };
}

export function upgraded(stored) {
  const open = { "open/list": stored["open/list"] ?? newId() };
  // The class that was last open may be another tab's own.
  open["open/class"] = idsOf("class", stored).find((x) => x === stored["open/class"]) ?? newId();
  return stored.work ? { ...open, ...fromOneRecord(stored), work: undefined } : open;
}

/** The first release kept one list, one class and their sheets, all under the path "work". */
function fromOneRecord({ work, names }) {
  const { job, text, source, shared, own, pupils, copies, made } = work;
  const lines = text.split("\n").filter((line) => line.trim());
  // Its box could hold lines that had never been read.
  const isInTable = (line) => work.entries.some((entry) => line.includes(entry.text));
  const unread = source === "text" ? lines.filter((line) => !isInTable(line)) : [];
  const entries = [...work.entries, ...unread.map((raw) => ({ text: raw, clue: "", raw }))];
  const [madeJob, words, madeFor] = JSON.parse(made?.recipe ?? "[]");
  const texts = jobNamed(job).usesList ? work.entries.map((x) => x.text).filter(Boolean) : [];
  const isCurrent =
    JSON.stringify([madeJob, words, madeFor]) === JSON.stringify([job, texts, pupils]);
  return {
    ...added({ job, entries, shared, own, copies }, { pupils }, isCurrent && made),
    // They are on this computer already, and must not vanish before she is asked.
    ...(pupils.length && !names ? { names: "until no" } : {}),
  };
}

/** A backup's lists and classes beside her own. None of hers is replaced. */
export function restored(values) {
  const renamed = {};
  for (const folder of ["list", "class"]) {
    for (const id of idsOf(folder, values)) {
      const [theirs, ours] = [values, state].map((of) =>
        Object.entries(under(`${folder}/${id}/`, of)),
      );
      const differs = ([path, value]) => JSON.stringify(value) !== JSON.stringify(state[path]);
      if (ours.length && theirs.some(differs)) renamed[id] = newId();
    }
  }
  const moved = (path) => path.replace(/(?<=\/)\w+(?=\/)/g, (id) => renamed[id] ?? id);
  const all = Object.entries(values).map(([path, value]) => [moved(path), value]);
  return Object.fromEntries(all.filter(([path]) => !(path in state)));
}
