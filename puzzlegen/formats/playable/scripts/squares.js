// The squares of a grid or a strip. describing.py says how they are listed.

import { make } from "./dom.js";
import { say, sheet, shown } from "./sheet.js";

const LONGEST_ROW = 10; // of boxes on a phone; a longer word may wrap
const MARKS = new Map(Object.entries({ r: "right", e: "elsewhere", a: "absent" }));

let letterCount = 0;

// Each is a box, `bare` text, a guess's letter with its `face`, or nothing but an element.
export function squaresOf({ faces, texts = "", given = "", labels = [], links = [] }, scene) {
  const [text, letter, label, link] = [texts, given, labels, links].map((list) => {
    const left = [...list].reverse();
    return () => left.pop() ?? "";
  });

  function box(face) {
    const [number, linked, isGiven] = [label(), link(), face === "g"];
    const inside = make("span.letter", {}, isGiven && text());
    const element = make("div.box", {}, number && make("small", {}, number), inside);
    if (face !== "_") element.classList.add(isGiven ? "given" : "shaded");
    const id = linked ? `=${linked}` : scene.boxes.length;
    scene.boxes.push({ id, number, given: isGiven ? letter() : "", element, letter: inside });
    return scene.boxes[scene.boxes.length - 1];
  }

  return [...faces].map((face) => {
    if (scene.isSearch && "g.".includes(face)) {
      const id = `letter-${letterCount++}`;
      return { element: face === "g" ? make("div.cell", { id }, text()) : make("div", { id }) };
    }
    if ("_sg".includes(face)) return box(face);
    if (".#".includes(face)) return { element: make(face === "#" ? "div.block" : "div.void") };
    const own = text();
    if (!MARKS.has(face)) return { bare: own, element: make("span.bare", {}, own) };
    return { face, text: own, element: make(`span.guessed.is-${MARKS.get(face)}`, {}, own) };
  });
}

// A long phrase wraps at its spaces.
export function stripOf(about, scene) {
  const cells = squaresOf(about, scene);
  const pieces = [[]];
  for (const cell of cells) {
    if (cell.bare === " ") pieces.push([]);
    else pieces[pieces.length - 1].push(cell);
  }
  const line = (piece) => {
    const selector = piece.length > LONGEST_ROW ? "div.long" : "div";
    const elements = piece.map(({ element }) => element);
    return make(selector, { style: `--count: ${piece.length}` }, elements);
  };
  const element = make("div.strip", { lang: sheet.lang }, pieces.map(line));
  element.classList.toggle("ruled", Boolean(about.isRuled));
  const guessed = cells.filter(({ face }) => face);
  const meaning = ({ text, face }) => `${text}: ${scene.puzzle.meanings?.[face] ?? ""}`;
  const said = (cell) => cell.bare ?? (cell.given || cell.number || say("empty"));
  const spoken = guessed.length ? guessed.map(meaning).join("; ") : cells.map(said).join(", ");
  if (guessed.length) {
    element.className = "guess";
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", spoken);
  }
  return { cells, pieces, guessed, element, spoken };
}

export function rackOf(letters) {
  const tileOf = (letter) => ({
    letter,
    element: make("button.tile", { tabindex: -1 }, shown(letter)),
  });
  const groups = letters.split(" ").map((group) => [...group].map(tileOf));
  const rack = groups.map((group) => make("div", {}, ...group.map(({ element }) => element)));
  return { tiles: groups.flat(), element: make("div.rack", { lang: sheet.lang }, rack) };
}

// With the letters crossed out that no guess has in the word.
export function alphabetOf(letters, guessed) {
  const item = (letter) => {
    const faces = guessed.filter(({ text }) => text === letter).map(({ face }) => face);
    const isOut = faces.length > 0 && faces.every((face) => face === "a");
    return make(isOut ? "s" : faces.length ? "b" : "span", {}, letter);
  };
  return make("p.alphabet", { "aria-hidden": true }, [...letters].map(item));
}
