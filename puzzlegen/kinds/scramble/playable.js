import { cardGame, createCard, createStrip } from "../../formats/playable/scripts/cards.js";
import { isTouchScreen, make } from "../../formats/playable/scripts/dom.js";
import { sheet, shown } from "../../formats/playable/scripts/sheet.js";

function createWord({ groups, cells, clue, seal }, index) {
  const tileOf = (letter) => ({
    letter,
    element: make("button.tile", { tabindex: -1 }, shown(letter)),
  });
  const tiles = groups.map((letters) => [...letters].map(tileOf));
  const rack = tiles.map((group) =>
    make(
      "div",
      {},
      group.map(({ element }) => element),
    ),
  );
  const letters = shown(groups.join(" "));
  return createCard({
    label: String(index + 1),
    clue: [letters, clue].filter(Boolean).join(" \u00b7 "),
    spoken: [...letters, clue].join(" "),
    seal,
    strip: createStrip(index, cells),
    above: clue && make("p", {}, clue),
    below: make("div.rack", { lang: sheet.lang }, rack),
    tiles: tiles.flat(),
  });
}

// Each letter in a box uses up a tile. Of equal tiles, those that were tapped go first.
function paintTiles({ boxes, tiles }, answers) {
  const unmatched = [...boxes];
  for (const tile of tiles) {
    const index = unmatched.findIndex((box) => answers.letterIn(box) === tile.letter);
    tile.box = index < 0 ? null : unmatched.splice(index, 1)[0];
    tile.element.setAttribute("aria-pressed", index >= 0);
  }
}

// It fills itself in from the numbered boxes.
function createMessage({ heading, cells }, words, cards) {
  const boxesOf = (all) => all.filter((cell) => !cell.bare);
  const sources = new Map(
    words.flatMap((word, i) =>
      boxesOf(word.cells).map((cell, j) => [cell.number, cards[i].boxes[j]]),
    ),
  );
  const strip = createStrip("message", cells);
  return {
    element: make("div.message", {}, make("h2", {}, heading), strip.element),
    paint(answers) {
      boxesOf(cells).forEach(({ number }, i) => {
        if (number) {
          strip.boxes[i].letter.textContent = shown(answers.letterIn(sources.get(number)));
        }
      });
    },
    text() {
      const letters = strip.boxes.map(({ letter }) => letter.textContent);
      return cells.map((cell) => cell.bare ?? letters.shift()).join("");
    },
  };
}

export default function play(puzzle, shell) {
  const cards = puzzle.words.map(createWord);
  const message = puzzle.message && createMessage(puzzle.message, puzzle.words, cards);
  const { game, answers, cursor, select, edit } = cardGame(puzzle, cards, shell, {
    below: message?.element,
    paint(written) {
      for (const card of cards) paintTiles(card, written);
      message?.paint(written);
    },
    tap,
  });

  function put(card, box, letter) {
    if (!box || answers.isFixed(box)) return;
    select(card, box, { opensKeyboard: false });
    edit(() => {
      answers.write(box, letter);
      cursor.go(card, card.boxes.find((each) => !answers.letterIn(each)) ?? box);
    });
  }

  // Tiles need no keyboard: a tap lays one in a gap, or takes it back.
  function tap(card, box, target) {
    const tile = card.tiles.find(({ element }) => element === target);
    if (tile) {
      const gaps = card.boxes.filter((each) => !answers.letterIn(each));
      const rank = (each) => (each === tile ? 1 : each.box ? 0 : 2);
      card.tiles.sort((a, b) => rank(a) - rank(b));
      if (tile.box) put(card, tile.box, "");
      else put(card, gaps.includes(cursor.box()) ? cursor.box() : gaps[0], tile.letter);
    } else if (isTouchScreen && box && answers.letterIn(box)) put(card, box, "");
    else return false;
    return true;
  }

  game.element.classList.add("scramble");
  return { ...game, secret: message?.text };
}
