// On-screen keys for the letters beyond A to Z. On a phone they are one row that scrolls, and
// that unfolds in place of the phone's own keyboard.

import { icon, iconButton, make } from "./dom.js";
import { say } from "./sheet.js";

const SHORT_ROW = 7;

export function createKeys(letters, fieldInUse, write, erase) {
  const keys = letters.map((letter) => make("button", { onclick: () => write(letter) }, letter));
  const row = make("div.keys", { role: "group", "aria-label": say("keys") }, keys);
  if (letters.length <= SHORT_ROW) return row;

  const toggle = iconButton("up", say("keys"), () => {
    const isUnfolded = element.classList.toggle("unfolded");
    toggle.setAttribute("aria-expanded", isUnfolded);
    toggle.replaceChildren(icon(isUnfolded ? "down" : "up"));
    const field = fieldInUse();
    // A phone looks at the mode only when the field takes the focus.
    field.inputMode = isUnfolded ? "none" : "text";
    field.blur();
    field.focus({ preventScroll: true });
  });
  toggle.setAttribute("aria-expanded", false);
  row.append(iconButton("erase", say("erase"), erase));
  const element = make("div.folding", {}, row, toggle);
  return element;
}
