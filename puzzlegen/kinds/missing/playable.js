import { cardGame, createCard, createStrip } from "../../formats/playable/scripts/cards.js";
import { make } from "../../formats/playable/scripts/dom.js";

export default function play(puzzle, shell) {
  const cards = puzzle.words.map(({ cells, shown, clue, seal }, index) => {
    const strip = createStrip(index, cells);
    return createCard({
      label: String(index + 1),
      clue: clue || cells.map((cell) => cell.bare ?? "_").join("\u2009"),
      spoken: `${strip.spoken}. ${clue}`,
      seal,
      strip,
      below: clue && make("p", {}, clue),
      whole: (gaps) => [...gaps].reduce((word, letter) => word.replace("_", letter), shown),
    });
  });
  const { game } = cardGame(puzzle, cards, shell);
  game.element.classList.add("missing");
  return game;
}
