// Turns any keyboard into letters. Phones may send no key events, and dead keys and suggestions
// rewrite what they have sent. So the text is read from a field: while a piece of it is being
// composed, each change undoes that piece and types it afresh.

import { tell } from "./dock.js";
import { make } from "./dom.js";
import { createKeys } from "./keys.js";
import { capital, say, sheet, shown } from "./sheet.js";

const PADDING = " "; // a phone sends no Backspace for an empty field

// The letters that boxes hold for a character, or none.
export function spelled(character, { letters, spellings }) {
  const large = character === "ß" ? "ẞ" : capital(character).normalize("NFC");
  if (letters.includes(large)) return [...large];
  const cells = [...(spellings[large] ?? large.normalize("NFD").replace(/\p{M}/gu, ""))];
  return cells.every((cell) => letters.includes(cell)) ? cells : [];
}

// `writer` has type(letter), erase(), done(), and bookmark(), which returns a way back.
export function createTyping(keyboard, writer) {
  const { keys } = keyboard;
  const field = make("input.typing", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: shown("A") === "A" ? "characters" : "none",
    spellcheck: "false",
    enterkeyhint: "next",
    lang: sheet.lang,
  });
  let settled = "";
  let last = "";
  let undo = () => {};

  const text = () => field.value.replace(PADDING, "").normalize("NFC");

  function cellsOf(character) {
    const cells = spelled(character, keyboard);
    if (!cells.length && /\p{L}/u.test(character) && keys.length) tell(say("use_keys"));
    return cells;
  }

  function write(characters) {
    for (const character of characters) {
      for (const letter of cellsOf(character)) writer.type(letter);
    }
  }

  // What the field holds so far can no longer be undone.
  function settle() {
    settled = last = text();
    undo = writer.bookmark();
  }

  function clear() {
    field.value = PADDING;
    settle();
  }

  function read({ isComposing }) {
    const now = text();
    if (now !== last || !field.value) {
      undo();
      if (!field.value || now.length < settled.length) {
        writer.erase();
        settle();
      } else write(now.slice(settled.length));
      last = now;
      writer.done();
    }
    if (!isComposing) clear();
  }

  field.addEventListener("input", read);
  field.addEventListener("compositionend", read);
  field.addEventListener("focus", clear);

  const pressing = (action) => (letter) => {
    action(letter);
    settle();
    writer.done();
  };
  const extra =
    keys.length > 0 &&
    createKeys(keys.map(shown), () => field, pressing(write), pressing(writer.erase));
  return { field, settle, element: make("div", {}, field, extra) };
}
