// Each pupil's work on this sheet, in the browser's storage. Where that is blocked or full, the
// work lasts until the page is closed, and a warning says so.

import { make } from "./dom.js";
import { folded } from "./seals.js";
import { say, sheet } from "./sheet.js";

const unsaved = new Map();

export const warning = make("p.warning", { role: "alert" });

export function storeOf(pupil) {
  const keyOf = (id) => `puzzlegen:play:${JSON.stringify([sheet.id, folded(pupil), id])}`;
  return {
    recall(id) {
      try {
        return JSON.parse(unsaved.get(keyOf(id)) ?? localStorage.getItem(keyOf(id)));
      } catch {
        return null;
      }
    },
    remember(id, value) {
      try {
        localStorage.setItem(keyOf(id), JSON.stringify(value));
        unsaved.delete(keyOf(id));
      } catch {
        unsaved.set(keyOf(id), JSON.stringify(value));
      }
      const text = unsaved.size ? say("not_saved") : "";
      if (warning.textContent !== text) warning.textContent = text;
    },
  };
}
