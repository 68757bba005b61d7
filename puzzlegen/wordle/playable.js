import { cardGame, createCard, createStrip } from "../formats/playable/scripts/cards.js";
import { make } from "../formats/playable/scripts/dom.js";
import { shown } from "../formats/playable/scripts/sheet.js";
import { unveil } from "../formats/playable/scripts/vault.js";

// As on paper, a square, a ring and a pale tile.
const tile = ([letter, mark]) => make(`span.guessed.is-${mark}`, {}, shown(letter));

// With the letters crossed out that no row has in the word.
function alphabetStrip(alphabet, marked) {
  const item = (letter) => {
    const marks = marked.filter(([each]) => each === letter).map(([, mark]) => mark);
    const isOut = marks.length > 0 && marks.every((mark) => mark === "absent");
    return make(isOut ? "s" : marks.length ? "b" : "span", {}, shown(letter));
  };
  return make("p.alphabet", { "aria-hidden": true }, [...alphabet].map(item));
}

export default function play(puzzle, shell) {
  const { meanings } = puzzle;
  const spell = (row) => row.map(([letter, mark]) => `${letter}: ${meanings[mark]}`).join("; ");
  const guess = (row) =>
    make("div.guess", { role: "img", "aria-label": spell(row) }, row.map(tile));
  const rowsOf = ({ guesses, marks }) =>
    unveil(guesses)
      .split(" ")
      .map((letters, row) => [...letters].map((x, i) => [x, puzzle.marks[marks[row][i]]]));
  const words = puzzle.words.map((word) => ({ ...word, rows: rowsOf(word) }));
  const cards = words.map(({ rows, length, seal }, index) =>
    createCard({
      label: String(index + 1),
      clue: "",
      spoken: rows.map(spell).join(". "),
      seal,
      strip: createStrip(index, Array(length).fill({})),
      above: make("div.guesses", {}, rows.map(guess)),
      below: alphabetStrip(puzzle.alphabet, rows.flat()),
    }),
  );
  for (const card of cards) card.label = `${puzzle.caption} ${card.label}`;
  const legend = Object.entries(meanings).map(([mark, meaning], index) =>
    make("li", {}, tile([puzzle.alphabet[index] ?? "", mark]), meaning),
  );
  const { game } = cardGame(puzzle, cards, shell, { above: make("ul.legend", {}, legend) });
  game.element.classList.add("deduction");
  return game;
}
