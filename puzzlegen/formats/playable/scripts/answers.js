// What has been written in a puzzle's boxes, and what Check and Reveal have made of it.
// A box is { id, given }. A word is { boxes, cells, seal }: its cells are its boxes and any `bare`
// text between them. Words may share boxes, and boxes with one id hold one letter.

import { fits } from "./seals.js";
import { capital, shown } from "./sheet.js";

export function createAnswers(words, state) {
  state.letters ??= {};
  state.revealed ??= {};
  state.checked ??= [];

  const letterIn = (box) => box.given || state.letters[box.id] || "";
  const textOf = (word) => word.boxes.map(letterIn).join("");
  const spell = (cells) => cells.map((cell) => cell.bare ?? (letterIn(cell) || "_")).join("");
  const isFixed = (box) => Boolean(box.given || state.revealed[box.id]);
  const isFilled = (word) => word.boxes.every(letterIn);
  const isRight = (word) => isFilled(word) && fits(word.seal, textOf(word));
  const isRevealed = (word) => word.boxes.every(isFixed) && !word.boxes.every((box) => box.given);

  function reveal(word, boxes) {
    const answer = [...word.seal.answers[0]];
    for (const box of boxes) {
      state.letters[box.id] = answer[word.boxes.indexOf(box)];
      state.revealed[box.id] = true;
    }
    return boxes.length > 0;
  }

  return {
    letterIn,
    textOf,
    isFixed,
    isFilled,
    isRight,
    reveal,
    write(box, letter) {
      if (!isFixed(box)) state.letters[box.id] = letter;
    },
    bookmark() {
      const letters = { ...state.letters };
      return () => (state.letters = { ...letters });
    },
    summary: () =>
      words.map((word) => ({
        label: word.label,
        answer: word.boxes.some((box) => !box.given && letterIn(box)) ? spell(word.boxes) : "",
        text: shown(capital(spell(word.cells))),
        isFilled: isFilled(word),
        isRight: isRight(word),
        isRevealed: isRevealed(word),
      })),
    check() {
      state.checked = words.map(textOf);
    },
    // A word keeps its mark until it changes.
    verdict(word) {
      if (isRevealed(word)) return "revealed";
      if (!isFilled(word) || state.checked[words.indexOf(word)] !== textOf(word)) return "";
      return isRight(word) ? "right" : "wrong";
    },
  };
}
