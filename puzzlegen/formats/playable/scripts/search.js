// The game of finding words in a grid of letters.

import { announce, tell } from "./dock.js";
import { make, setClasses, showVerdict } from "./dom.js";
import { fits } from "./seals.js";
import { cellsOn, watchSelection } from "./selecting.js";
import { say, sheet } from "./sheet.js";
import { keepInSight } from "./sight.js";

const HUE_STEP = 137; // neighbours in the list get colours that are far apart

const endsOf = (line) => line.flat().join(" ");

// An outline round a line of cells, or hidden for none.
function outline(ring, line) {
  ring.hidden = !line;
  if (!line) return;
  const [[x, y], [endX, endY]] = line;
  const [length, angle] = [Math.hypot(endX - x, endY - y), Math.atan2(endY - y, endX - x)];
  for (const [name, value] of Object.entries({ x, y, length, angle: `${angle}rad` })) {
    ring.style.setProperty(`--${name}`, value);
  }
}

export function searchGame({ grid, words, message, element }, { state, changed, moved }) {
  const cells = grid.squares.map((row) => row.map((square) => square.element));
  // For each word: its `line` once found, the `hint` that it has had, and `isRevealed`.
  state.words ??= words.map(() => ({}));
  words.forEach((word, index) => {
    word.own = state.words[index];
    word.ring = make("i.ring", { style: `--hue: ${170 + index * HUE_STEP}` });
    word.found = make("em", { lang: sheet.lang });
    word.element.querySelector(".text").append(" ", word.found);
    word.element.addEventListener("click", () => choose(word));
  });
  const selection = make("i.ring.selection", { hidden: "" });
  const start = [
    Math.max(
      0,
      cells[0].findIndex((cell) => cell.textContent),
    ),
    0,
  ];
  let current = words.find(({ own }) => !own.line) ?? words[0];
  let pointed = cells[0][0];
  let selected = "";

  const along = (line) => cellsOn(line).map(([x, y]) => cells[y][x]);
  const spell = (line) => along(line).reduce((text, cell) => text + cell.textContent, "");

  function paint() {
    for (const word of words) {
      const { line, hint, isRevealed } = word.own;
      outline(word.ring, line ?? hint);
      setClasses(word.ring, { hinted: isRevealed || !line });
      setClasses(word.element, { current: word === current, filled: line });
      showVerdict(word.mark, line ? (isRevealed ? "revealed" : "right") : "");
      if (word.label || !word.clue) {
        word.found.textContent = line ? spell(line) : word.label ? "" : "?";
      }
    }
    if (!words.every(({ own }) => own.line)) return;
    // The letters that are left spell the message.
    const used = words.flatMap(({ own }) => along(own.line));
    const left = cells.flat().filter((cell) => cell.textContent && !used.includes(cell));
    message
      .filter((cell) => cell.letter)
      .forEach((box, index) => {
        left[index]?.classList.add("spelling");
        box.letter.textContent = left[index]?.textContent ?? "";
      });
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
      const word = open.find(({ seal }) => fits(seal, endsOf(line)));
      if (!word) continue;
      find(word, line);
      return changed();
    }
    const isListed = lines.some((line) => open.some((word) => fits(word.spelt, spell(line))));
    if (isListed) tell(say("elsewhere"));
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
      selected = line ? spell(line) : "";
      moved();
    },
  });

  // Each letter that is asked for makes the hint one longer.
  function reveal(isWhole) {
    const word = current;
    if (word.own.line) return false;
    const [x, y, ...end] = word.seal.answers[0].split(" ").map(Number);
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

  grid.board.tabIndex = 0;
  grid.surface.prepend(...words.map(({ ring }) => ring), selection);
  element.lastChild.append(make("p.hint.for-keyboards", {}, say("by_keyboard")));
  point(start);
  paint();
  return {
    words: () =>
      words.map(({ label, own: { line, isRevealed } }) => ({
        label,
        answer: line ? endsOf(line) : "",
        text: line && spell(line),
        isFilled: line,
        isRight: line,
        isRevealed,
      })),
    prompt: () =>
      selected.length > 1 ? { label: selected } : { ...current, clue: current.clue || "?" },
    step: (by) => choose(words[(words.indexOf(current) + by + words.length) % words.length]),
    focus: () => grid.board.focus({ preventScroll: true }),
    reveal: { letter: () => reveal(false), word: () => reveal(true) },
  };
}
