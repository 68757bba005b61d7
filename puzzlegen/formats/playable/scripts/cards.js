// The game of any kind that is a list of words, each on a card with its boxes.

import { createBank } from "./bank.js";
import { boxGame, createBox } from "./boxes.js";
import { keepingFocus, make } from "./dom.js";
import { say, sheet } from "./sheet.js";

const LONGEST_ROW = 10; // of boxes on a phone; a longer word may wrap

// Each cell is a box, or has `bare` text. A long phrase wraps at its spaces.
export function createStrip(id, cells) {
  const boxes = [];
  const parts = [[]];
  for (const cell of cells) {
    const part = parts[parts.length - 1];
    if (cell.bare === " ") parts.push([]);
    else if (cell.bare) part.push(make("span.bare", {}, cell.bare));
    else {
      boxes.push(createBox(`${id}.${boxes.length}`, cell));
      part.push(boxes[boxes.length - 1].element);
    }
  }
  const word = (part) =>
    make(
      part.length > LONGEST_ROW ? "div.long" : "div",
      { style: `--count: ${part.length}` },
      part,
    );
  const element = make("div.strip", { lang: sheet.lang }, parts.map(word));
  const spoken = cells.map((cell) => cell.bare ?? (cell.text || say("empty"))).join(", ");
  return { boxes, element, spoken };
}

// `about` has a label, a clue, a seal, the strip, and what stands `above` and `below` that.
export function createCard({ strip, above, below, ...about }) {
  const mark = make("span.mark");
  const body = make("div.body", {}, above, strip.element, below);
  const element = make("li.card", {}, make("div.side", {}, make("b", {}, about.label), mark), body);
  return { ...about, boxes: strip.boxes, element, mark };
}

export function cardGame(puzzle, cards, shell, { paint, tap, above, below } = {}) {
  const bank = createBank(puzzle.bank);
  const playing = boxGame(cards, puzzle.keyboard, shell, {
    runsOn: true,
    surroundings: (card) => [card.element],
    arrow(across, down) {
      const card = cursor.word();
      const box = across && card.boxes[card.boxes.indexOf(cursor.box()) + across];
      const other = cards[cards.indexOf(card) + across + down];
      if (box) select(card, box);
      else if (other) select(other, other.boxes[across < 0 ? other.boxes.length - 1 : 0]);
    },
    paint(answers) {
      const whole = (card) => (card.whole ?? String)(answers.textOf(card));
      bank.crossOff(cards.filter(answers.isFilled).map(whole));
      paint?.(answers);
    },
  });
  const { game, cursor, select } = playing;
  for (const card of cards) {
    card.element.addEventListener("click", ({ target }) => {
      const box = card.boxes.find(({ element }) => element.contains(target));
      if (!tap?.(card, box, target)) select(card, box);
    });
  }
  const list = keepingFocus(
    make(
      "ol.cards",
      {},
      cards.map(({ element }) => element),
    ),
  );
  game.element = make("div", {}, above, bank.element, list, below);
  return playing;
}
