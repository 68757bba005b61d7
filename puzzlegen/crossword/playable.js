import { createBank } from "../formats/playable/scripts/bank.js";
import { boxGame, createBox } from "../formats/playable/scripts/boxes.js";
import { keepingFocus, make } from "../formats/playable/scripts/dom.js";
import { createGrid } from "../formats/playable/scripts/grid.js";

function createSquare(about, column, row) {
  const box = createBox(`${column},${row}`, about);
  box.element.append(...(about.breaks ?? []).map((name) => make(`i.${name}`)));
  return { ...box, column, row, words: {} };
}

function createWord({ number, clue, cells, seal }, { heading, way }, squares) {
  const mark = make("span.mark");
  const parts = [make("b", {}, String(number)), " ", make("span.text", {}, clue), mark];
  const element = make("button.item", { tabindex: -1 }, parts);
  const boxes = cells.map(([column, row]) => squares[row][column]);
  const word = { label: `${number} ${heading}`, clue, seal, way, boxes, element, mark };
  for (const box of boxes) box.words[way] = word;
  return word;
}

export default function play(puzzle, shell) {
  const squares = puzzle.rows.map((cells, row) =>
    cells.map((about, column) => about && createSquare(about, column, row)),
  );
  const lists = puzzle.lists.map((list) => list.words.map((x) => createWord(x, list, squares)));
  const words = lists.flat();
  const bank = createBank(puzzle.bank);
  const { game, cursor, select } = boxGame(words, puzzle.keyboard, shell, {
    arrow,
    turn,
    surroundings: ({ boxes }) => [boxes[boxes.length - 1].element, boxes[0].element],
    paint: (answers) => bank.crossOff(words.filter(answers.isFilled).map(answers.textOf)),
  });
  let hasBegun = false; // the first tap of all is never a second one

  function enter(square, way) {
    select(square.words[way] ?? square.words.across ?? square.words.down, square);
  }

  function turn() {
    enter(cursor.box(), cursor.word().way === "across" ? "down" : "across");
  }

  // An arrow first turns to its own direction, and then moves, over any gap.
  function arrow(across, down) {
    const way = across ? "across" : "down";
    if (cursor.word().way !== way && cursor.box().words[way]) return turn();
    let { column, row } = cursor.box();
    let square = null;
    while (square === null) square = squares[(row += down)]?.[(column += across)];
    if (square) enter(square, way);
  }

  // A square with a number is most likely tapped for the word that it starts.
  function tap(square) {
    const starting = Object.values(square.words).filter((word) => word.boxes[0] === square);
    const isOnWord = hasBegun && cursor.word().boxes.includes(square);
    if (hasBegun && square === cursor.box()) turn();
    else enter(square, (starting.length === 1 && !isOnWord ? starting[0] : cursor.word()).way);
    hasBegun = true;
  }

  for (const square of squares.flat()) square?.element.addEventListener("click", () => tap(square));
  for (const word of words) {
    word.element.addEventListener("click", () => {
      select(word);
      hasBegun = true;
    });
  }

  const grid = createGrid(
    squares.map((row) => row.map((square) => square?.element)),
    puzzle.hint,
  );
  const clues = lists.map((list, index) => {
    const items = list.map(({ element }) => make("li", {}, element));
    return make("div", {}, make("h2", {}, puzzle.lists[index].heading), make("ol", {}, items));
  });
  const beside = make("div.lists", {}, bank.element, clues);
  if (puzzle.isFillIn) beside.classList.add("fill-in");
  game.element = keepingFocus(make("div.crossword.beside", {}, grid.element, beside));
  return game;
}
