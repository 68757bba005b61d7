import { announce, tell } from "../../formats/playable/scripts/dock.js";
import { make, setClasses, showVerdict } from "../../formats/playable/scripts/dom.js";
import { createGrid } from "../../formats/playable/scripts/grid.js";
import { say, sheet, shown } from "../../formats/playable/scripts/sheet.js";
import { keepInSight } from "../../formats/playable/scripts/sight.js";
import { answersOf, fits, unveil } from "../../formats/playable/scripts/vault.js";
import { createWord, notesOf, outline } from "./parts.js";
import { cellsOn, watchSelection } from "./selecting.js";

const OUTSIDE = ".";

let grids = 0;

export default function play(puzzle, { state, changed, moved }) {
  const letters = unveil(puzzle.grid)
    .split("\n")
    .map((row) => [...row]);
  const prefix = `letter-${grids++}`;
  const cells = letters.map((row, y) =>
    row.map((letter, x) => {
      const id = `${prefix}-${x}-${y}`;
      return letter === OUTSIDE ? make("div", { id }) : make("div.cell", { id }, shown(letter));
    }),
  );
  const grid = createGrid(cells, puzzle.phrases.on_screen, { takesDrags: true });
  const words = puzzle.words.map(createWord);
  // For each word: its `line` once found, how many of its letters were `hinted`, and `isRevealed`.
  state.words ??= words.map(() => ({}));
  words.forEach((word, index) => (word.own = state.words[index]));
  const selection = make("i.ring.selection", { hidden: "" });
  const message = make("p.blanks", { lang: sheet.lang });
  let current = words.find(({ own }) => !own.line) ?? words[0];
  const start = [
    Math.max(
      0,
      letters[0].findIndex((letter) => letter !== OUTSIDE),
    ),
    0,
  ];
  let pointed = cells[0][0];
  let selected = "";

  const spell = (line) =>
    cellsOn(line)
      .map(([x, y]) => letters[y][x])
      .join("");

  // When every word is found, the letters that are left spell it.
  function paintMessage() {
    const isDone = words.every(({ own }) => own.line);
    const used = isDone
      ? words.flatMap(({ own }) => cellsOn(own.line).map(([x, y]) => cells[y][x]))
      : [];
    const left = cells.flat().filter((cell) => isDone && cell.textContent && !used.includes(cell));
    const fill = (mark) => {
      const cell = mark ? null : left.shift();
      cell?.classList.add("spelling");
      return mark || (cell?.textContent ?? "_");
    };
    message.textContent = puzzle.message.blanks.map(fill).join("");
  }

  function paint() {
    for (const word of words) {
      const { line, hint, isRevealed } = word.own;
      const isNamed = puzzle.isBank && word.text;
      outline(word.ring, line ?? hint);
      setClasses(word.ring, { hinted: isRevealed || !line });
      setClasses(word.element, { current: word === current, filled: line });
      showVerdict(word.mark, line ? (isRevealed ? "revealed" : "right") : "");
      if (!isNamed) word.answer.textContent = line ? shown(spell(line)) : word.text ? "" : "?";
    }
    if (puzzle.message) paintMessage();
  }

  function choose(word) {
    current = word;
    paint();
    moved();
  }

  function find(word, line) {
    const index = words.indexOf(word);
    word.own.line = line;
    announce(`${spell(line)}: ${say("right")}`);
    const waiting = [...words.slice(index), ...words].find(({ own }) => !own.line);
    choose(current.own.line ? (waiting ?? word) : current);
  }

  // Either end may come first.
  function pick(picked) {
    const lines = [picked, [picked[1], picked[0]]];
    const open = words.filter(({ own }) => !own.line);
    for (const line of lines) {
      const word = open.find(({ place }) => fits(place, line.join()));
      if (!word) continue;
      find(word, line);
      return changed();
    }
    const isListed = lines.some((line) => open.some((word) => fits(word.letters, spell(line))));
    if (isListed) tell(puzzle.phrases.elsewhere);
    else announce(`${spell(picked)}: ${say("wrong")}`);
  }

  function point([x, y]) {
    pointed.classList.remove("pointed");
    pointed = cells[y][x];
    pointed.classList.add("pointed");
    grid.board.setAttribute("aria-activedescendant", pointed.id);
  }

  watchSelection(grid.board, [cells[0].length, cells.length], start, {
    pick,
    point(cell) {
      point(cell);
      keepInSight(pointed);
    },
    show(line) {
      outline(selection, line);
      selected = line ? shown(spell(line)).replaceAll(OUTSIDE, "") : "";
      moved();
    },
  });

  // Each letter that is asked for makes the hint one longer.
  function reveal(isWhole) {
    const word = current;
    if (word.own.line) return false;
    const [x, y, ...end] = answersOf(word.place)[0].split(",").map(Number);
    const line = [[x, y], end];
    const given = word.own.hint ? cellsOn(word.own.hint).length : 0;
    const all = cellsOn(line);
    word.own.hint = [all[0], all[given]];
    word.own.isRevealed = isWhole || given + 1 === all.length;
    if (word.own.isRevealed) find(word, line);
    else paint();
    keepInSight(cells[y][x]);
    return true;
  }

  for (const word of words) word.element.addEventListener("click", () => choose(word));
  grid.board.tabIndex = 0;
  grid.surface.prepend(...words.map(({ ring }) => ring), selection);
  point(start);
  paint();
  const list = make(
    puzzle.isBank ? "ul.listed" : "ol",
    {},
    words.map((x) => make("li", {}, x.element)),
  );
  const lengths = words.flatMap(({ text }) => text.split(" ").map((part) => part.length));
  list.style.setProperty("--longest", Math.max(...lengths));
  const secret =
    puzzle.message && make("div", {}, make("p", {}, puzzle.message.instructions), message);
  const beside = make("div.matter", {}, notesOf(puzzle), list, secret);
  return {
    element: make("div.wordsearch.beside", {}, grid.element, beside),
    words: () =>
      words.map(({ own: { line, isRevealed } }) => ({ isFilled: line, isRight: line, isRevealed })),
    prompt: () =>
      selected.length > 1
        ? { label: selected, text: "" }
        : { label: current.label, text: current.text || "?" },
    step: (by) => choose(words[(words.indexOf(current) + by + words.length) % words.length]),
    focus: () => grid.board.focus({ preventScroll: true }),
    reveal: { letter: () => reveal(false), word: () => reveal(true) },
    secret: () => message.textContent,
  };
}
