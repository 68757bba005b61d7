// The game of any kind whose answers are written in boxes.
// A box also has an `element`. A word also has a `label`, a `clue`, an `element` and a `mark`.

import { createAnswers } from "./answers.js";
import { createCursor } from "./cursor.js";
import { announce } from "./dock.js";
import { ARROWS, isTouchScreen, make, setClasses, showVerdict } from "./dom.js";
import { say, shown } from "./sheet.js";
import { keepInSight } from "./sight.js";
import { createTyping } from "./typing.js";

export function createBox(id, { given = "", text = shown(given), number } = {}) {
  const letter = make("span.letter", {}, text);
  const element = make(given ? "div.box.given" : "div.box", {}, letter);
  if (number) element.prepend(make("small", {}, String(number)));
  return { id, given, element, letter };
}

// The rules have `runsOn`, arrow(across, down), surroundings(word), and maybe turn() and paint().
export function boxGame(words, keyboard, { state, changed, moved }, rules) {
  const answers = createAnswers(words, state);
  const cursor = createCursor(words, answers, rules.runsOn);
  const boxes = [...new Set(words.flatMap((word) => word.boxes))];
  let isWriting = false;

  const typing = createTyping(keyboard, {
    type: cursor.type,
    erase: cursor.erase,
    done: written,
    bookmark() {
      const ways = [answers.bookmark(), cursor.bookmark()];
      return () => ways.forEach((back) => back());
    },
  });

  function paint() {
    const verdicts = new Map(words.map((word) => [word, answers.verdict(word)]));
    const marked = (verdict) =>
      new Set(words.flatMap((word) => (verdicts.get(word) === verdict ? word.boxes : [])));
    const [right, wrong] = [marked("right"), marked("wrong")];
    for (const box of boxes) {
      if (!box.given) box.letter.textContent = shown(answers.letterIn(box));
      setClasses(box.element, {
        current: box === cursor.box(),
        lit: cursor.word().boxes.includes(box),
        revealed: !box.given && answers.isFixed(box),
        right: right.has(box),
        wrong: wrong.has(box) && !right.has(box) && !answers.isFixed(box),
      });
    }
    for (const word of words) {
      setClasses(word.element, { current: word === cursor.word(), filled: answers.isFilled(word) });
      showVerdict(word.mark, verdicts.get(word));
    }
    rules.paint?.(answers);
    describe();
  }

  function describe() {
    const { label, clue, spoken = clue, boxes: own } = cursor.word();
    const letters = own.map((box) => answers.letterIn(box) || say("empty")).join(", ");
    const place = say("place", { place: own.indexOf(cursor.box()) + 1, count: own.length });
    typing.field.setAttribute("aria-label", `${label}: ${spoken}. ${letters}. ${place}`);
  }

  function follow() {
    keepInSight(...rules.surroundings(cursor.word()), cursor.box().element);
  }

  function written() {
    isWriting = true;
    paint();
    changed();
    if (!answers.summary().every((word) => word.isRight)) follow();
    if (cursor.hasRunOn()) announce(typing.field.getAttribute("aria-label"));
  }

  const focus = () => typing.field.focus({ preventScroll: true });

  function select(word, box, { opensKeyboard = true } = {}) {
    isWriting = false;
    cursor.go(word, box);
    typing.settle();
    paint();
    moved();
    announce(typing.field.getAttribute("aria-label"));
    if (opensKeyboard || !isTouchScreen) focus();
    follow();
  }

  function step(by) {
    const index = (words.indexOf(cursor.word()) + by + words.length) % words.length;
    select(words[index], undefined, { opensKeyboard: false });
  }

  function edit(change) {
    change();
    typing.settle();
    written();
  }

  // False for a key that is left to the browser. So Tab leaves the puzzle at either end.
  function press({ key, shiftKey }) {
    const { boxes: own } = cursor.word();
    if (key === "Tab" || key === "Enter") {
      const by = shiftKey ? -1 : Number(!cursor.hasRunOn());
      if (key === "Tab" && !words[words.indexOf(cursor.word()) + by]) return false;
      step(by);
    } else if (key in ARROWS) rules.arrow(...ARROWS[key]);
    else if (key === "Backspace") edit(cursor.erase);
    else if (key === "Delete") edit(() => answers.write(cursor.box(), ""));
    else if (key === "Home") select(cursor.word());
    else if (key === "End") select(cursor.word(), own[own.length - 1]);
    else if (key === "Escape") document.querySelector(".tools button").focus();
    else if (key === " " && !isWriting) {
      rules.turn?.();
    } // else it is the space of a phrase
    else return false;
    return true;
  }

  typing.field.addEventListener("keydown", (event) => {
    const isPlain = !(event.isComposing || event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && press(event)) event.preventDefault();
  });

  function reveal(wanted) {
    const word = cursor.word();
    const open = word.boxes.filter((box) => !answers.isFixed(box));
    const chosen = wanted(open);
    if (!answers.reveal(word, chosen)) return false;
    const rest = word.boxes.slice(word.boxes.indexOf(chosen[0]));
    select(
      word,
      rest.find((box) => !answers.isFixed(box)),
      { opensKeyboard: false },
    );
    return true;
  }

  paint();
  const game = {
    controls: typing.element,
    words: answers.summary,
    prompt: () => ({ label: cursor.word().label, text: cursor.word().clue }),
    step,
    focus,
    check() {
      answers.check();
      paint();
    },
    reveal: {
      letter: () =>
        reveal((open) => (open.includes(cursor.box()) ? [cursor.box()] : open.slice(0, 1))),
      word: () => reveal((open) => open),
    },
  };
  return { game, answers, cursor, select, edit };
}
