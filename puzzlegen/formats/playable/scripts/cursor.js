// The box that is being written in, and how typing moves it.
// With `runsOn`, the end of a word leads to the next word that has a gap.
//
// Letters that a word already shows may be typed or left out, and the first keys can't tell which:
// with L given in LLAVE, both "llave" and "lave" are right. So the `run` of letters typed since
// the cursor was placed is laid out afresh at each key.

import { spelled } from "./typing.js";

export function createCursor(words, answers, keyboard, runsOn) {
  let word = words[0];
  let place = 0;
  let finished = null; // the word that the last letter ran on from
  let run = null; // { typed, slots, undo, isSpent(letter) }

  const box = () => word.boxes[place];

  function go(toWord, toBox = toWord.boxes[0]) {
    [word, place, finished, run] = [toWord, toWord.boxes.indexOf(toBox), null, null];
  }

  function runOn() {
    const [from, index] = [word, words.indexOf(word)];
    const later = [...words.slice(index + 1), ...words.slice(0, index)];
    const next = runsOn && later.find((each) => !answers.isFilled(each));
    if (!next) return false;
    go(next);
    finished = from;
    return true;
  }

  // From the cursor on, each is an open `box` or a `letter` that is shown.
  function slotsAhead() {
    const isFirst = word.boxes.slice(0, place).every(answers.isFixed);
    return word.cells.slice(isFirst ? 0 : word.cells.indexOf(box())).flatMap((cell) => {
      if (cell.bare === undefined) {
        return answers.isFixed(cell) ? { letter: answers.letterIn(cell) } : { box: cell };
      }
      const letters = cell.bare.length === 1 ? spelled(cell.bare, keyboard) : [];
      return letters.map((letter) => ({ letter }));
    });
  }

  // Gives how many slots the letters have passed, and how many shown ones they have matched.
  function lay({ typed, slots, undo }, matchesShown) {
    let [passed, matched] = [0, 0];
    undo();
    for (const letter of typed) {
      const isSame = () => matchesShown && slots[passed].letter === letter;
      while (slots[passed]?.letter && !isSame()) passed++;
      if (slots[passed]?.box) answers.write(slots[passed].box, letter);
      else if (slots[passed]) matched++;
      passed++;
    }
    return { passed, matched };
  }

  function type(letter) {
    if (run?.isSpent(letter) && !runOn()) run = null;
    const { typed, slots, undo } = run ?? {
      typed: [],
      slots: slotsAhead(),
      undo: answers.bookmark(),
    };
    const now = { typed: [...typed, letter], slots, undo };
    const count = now.typed.length;
    const gaps = slots.filter((slot) => slot.box);
    const isGapsOnly = count === gaps.length && lay(now, false) && answers.isRight(word);
    const { passed, matched } = lay(now, !isGapsOnly);
    const next = slots.slice(passed).find((slot) => slot.box);
    const whole = slots.map((slot) => slot.letter ?? answers.letterIn(slot.box));
    const mayGoOn = now.typed.every((each, i) => each === whole[i]);
    // One who types shown letters is typing the whole word, even if she spells it wrongly.
    const isOver = !next && (count >= slots.length || !(matched || mayGoOn));
    now.isSpent = (more) => isOver || (!next && !matched && more !== whole[count]);
    place = word.boxes.indexOf((next ?? gaps[gaps.length - 1])?.box ?? box());
    [run, finished] = [now, null];
    if (isOver) runOn();
  }

  return {
    word: () => word,
    box,
    go,
    type,
    hasRunOn: () => finished !== null,
    settle: () => (run = null),
    erase() {
      const back = finished;
      run = null;
      if (back) go(back, back.boxes[back.boxes.length - 1]);
      if (answers.isFixed(box()) || !answers.letterIn(box())) {
        const before = word.boxes.slice(0, place).filter((each) => !answers.isFixed(each));
        go(word, before.pop());
      }
      answers.write(box(), "");
    },
    bookmark() {
      const saved = [word, place, finished, run];
      return () => ([word, place, finished, run] = saved);
    },
  };
}
