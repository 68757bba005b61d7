// The game whose answers are typed on lines or chosen from options.

import { isTouchScreen, make, setClasses, showVerdict } from "./dom.js";
import { createKeys } from "./keys.js";
import { fits, folded } from "./seals.js";
import { say, small } from "./sheet.js";
import { keepInSight } from "./sight.js";

export function formGame({ words, piles, puzzle, crossOff }, { state, changed, moved }) {
  // For each word: its `value`, the value when it was `checked`, and `isRevealed`.
  state.fields ??= words.map(() => ({ value: "" }));
  words.forEach((word, index) => (word.own = state.fields[index]));
  let current = words.find(({ own }) => !own.value) ?? words[0];

  const isFilled = ({ own }) => own.value.trim() !== "";
  const isRight = (word) => isFilled(word) && fits(word.seal, word.own.value);

  function verdict(word) {
    if (word.own.isRevealed) return "revealed";
    if (!isFilled(word) || word.own.checked !== word.own.value) return "";
    return isRight(word) ? "right" : "wrong";
  }

  function paint() {
    for (const word of words) {
      word.show(word.own.value, Boolean(word.own.isRevealed));
      setClasses(word.element, { current: word === current });
      showVerdict(word.mark, verdict(word));
    }
    piles.forEach(({ given, list }, place) => {
      const put = words.filter(({ own }) => own.value === String(place)).map(({ clue }) => clue);
      list.replaceChildren(...[...given, ...put].map((text) => make("li", {}, text)));
    });
    crossOff(words.map((word) => word.spell(word.own.value)));
  }

  function choose(word) {
    current = word;
    paint();
    moved();
  }

  function write(word, value) {
    word.own.value = value;
    choose(word);
    changed();
  }

  function step(by) {
    choose(words[(words.indexOf(current) + by + words.length) % words.length]);
    if (!isTouchScreen || document.activeElement.matches("input")) current.focus();
    current.hear?.();
    keepInSight(current.element);
  }

  // A letter is the next one after those that are right so far.
  function reveal(isWhole) {
    const { own, seal, input } = current;
    if (own.isRevealed) return false;
    const answer = [...seal.answers[0]];
    const isWrong = (_, i) =>
      !folded(own.value).startsWith(folded(answer.slice(0, i + 1).join("")));
    const count = (input && !isWhole && answer.findIndex(isWrong) + 1) || answer.length;
    own.given = (own.given ?? 0) + 1;
    own.isRevealed = isWhole || !input || own.given >= answer.length;
    own.value = answer.slice(0, own.isRevealed ? undefined : count).join("");
    choose(current);
    return true;
  }

  function insert(text, erased = 0) {
    const { input, own } = current;
    if (!input || own.isRevealed) return;
    const [start, end] = [input.selectionStart, input.selectionEnd];
    input.setRangeText(text, Math.max(0, Math.min(start, end - erased)), end, "end");
    write(current, input.value);
  }

  for (const word of words) {
    const name = [word.label, word.clue, word.picture && say("picture")].filter(Boolean).join(": ");
    (word.input ?? word.control).setAttribute("aria-label", name);
    word.listen((value) => write(word, value));
    word.control.addEventListener("focusin", () => {
      if (word !== current) choose(word);
      if (word.input) keepInSight(word.element);
    });
    word.element.addEventListener("click", () => word !== current && choose(word));
    word.control.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && target.matches("input")) step(1);
      if (key === "Escape") document.querySelector(".tools button").focus();
    });
  }

  const letters = puzzle.keyboard?.keys.map(small) ?? [];
  paint();
  return {
    // A line counts as filled at its first letter.
    isQuiet: words.some(({ input }) => input),
    controls:
      letters.length > 0
        ? createKeys(
            letters,
            () => current.input,
            insert,
            () => insert("", 1),
          )
        : "",
    words: () =>
      words.map((word) => ({
        label: word.label,
        answer: word.own.value.trim(),
        text: word.spell(word.own.value),
        isFilled: isFilled(word),
        isRight: isRight(word),
        isRevealed: word.own.isRevealed,
      })),
    prompt: () => current,
    step,
    focus: () => current.focus(),
    check() {
      for (const { own } of words) own.checked = own.value;
      paint();
    },
    reveal: { letter: words[0].input && (() => reveal(false)), word: () => reveal(true) },
  };
}
