// The game whose answers are written in boxes, in a grid or on cards.
// scene.js builds the boxes and the words.

import { createAnswers } from "./answers.js";
import { createCursor } from "./cursor.js";
import { announce } from "./dock.js";
import { ARROWS, isTouchScreen, keepingFocus, setClasses, showVerdict } from "./dom.js";
import { cardRules } from "./cards.js";
import { crossingRules } from "./crossing.js";
import { say, shown } from "./sheet.js";
import { keepInSight } from "./sight.js";
import { createTyping } from "./typing.js";

export function boxGame(scene, { state, changed, moved }) {
  const { words, boxes, puzzle } = scene;
  const answers = createAnswers(words, state);
  for (const { id, given } of boxes) if (given) state.letters[id] = given; // for its twins
  const cursor = createCursor(words, answers, puzzle.keyboard, !scene.grid);
  // They have arrow(across, down), surroundings(word), and maybe turn() and paint().
  const rules = (scene.grid ? crossingRules : cardRules)(scene, { answers, cursor, select, edit });
  let isWriting = false;

  // A word's own tiles stand in for the on-screen keys.
  const keys = words.every(({ tiles }) => tiles?.length) ? [] : puzzle.keyboard.keys;
  const typing = createTyping(
    { ...puzzle.keyboard, keys },
    {
      type: cursor.type,
      erase: cursor.erase,
      done: written,
      bookmark() {
        const ways = [answers.bookmark(), cursor.bookmark()];
        return () => ways.forEach((back) => back());
      },
    },
  );

  function paint() {
    const verdicts = new Map(words.map((word) => [word, answers.verdict(word)]));
    const marked = (verdict) =>
      new Set(words.flatMap((word) => (verdicts.get(word) === verdict ? word.boxes : [])));
    const [right, wrong] = [marked("right"), marked("wrong")];
    for (const box of boxes) {
      if (!box.given) box.letter.textContent = shown(answers.letterIn(box));
      setClasses(box.element, {
        current: box === cursor.box(),
        twin: box !== cursor.box() && box.id === cursor.box().id,
        lit: cursor.word().boxes.includes(box),
        revealed: !box.given && answers.isFixed(box),
        right: right.has(box),
        wrong: wrong.has(box) && !right.has(box) && !answers.isFixed(box),
      });
    }
    for (const word of words) {
      const current = word.element === cursor.word().element;
      setClasses(word.element, { current, filled: answers.isFilled(word) });
      showVerdict(word.mark, verdicts.get(word));
    }
    scene.crossOff(answers.summary().map(({ text }) => text));
    rules.paint?.();
    describe();
  }

  function describe() {
    const { label, clue, spoken = clue, boxes: own, mark } = cursor.word();
    const letters = own.map((box) => answers.letterIn(box) || say("empty")).join(", ");
    const place = say("place", { place: own.indexOf(cursor.box()) + 1, count: own.length });
    const said = [`${label}: ${spoken}`, letters, mark.textContent, place];
    typing.field.setAttribute("aria-label", said.filter(Boolean).join(". "));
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
    cursor.settle();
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

  // A box of a message or of a code's key leads to the first that holds its letter.
  for (const echo of boxes.filter((box) => !words.some((word) => word.boxes.includes(box)))) {
    echo.element.addEventListener("click", (event) => {
      const isTwin = ({ id }) => id === echo.id;
      const word = words.find((each) => each.boxes.some(isTwin));
      if (word) select(word, word.boxes.find(isTwin));
      event.stopPropagation();
    });
  }

  keepingFocus(scene.element);
  paint();
  return {
    controls: typing.element,
    words: answers.summary,
    prompt: () => cursor.word(),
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
}
