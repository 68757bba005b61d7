// Builds a tab from the parts of its view, as describing.py lists them, for a game to play on.
//
// The scene's `words` are the questions, in the order of their seals. Each has a `label`, a `clue`,
// a `seal`, an `element` that stands for it and a `mark` for its verdict.

import { make, pictureOf, setClasses } from "./dom.js";
import { choiceOf, lineOf } from "./fields.js";
import { createGrid } from "./grid.js";
import { folded } from "./seals.js";
import { say, sheet, shown } from "./sheet.js";
import { alphabetOf, rackOf, squaresOf, stripOf } from "./squares.js";

const ROLES = ["word", "note", "heading", "display"];

const isBox = (cell) => cell.letter;
const lettersOf = (text) => folded(text).replace(/[^\p{L}\p{N}_]/gu, "");
const longestIn = (texts) =>
  Math.max(
    ...texts
      .join(" ")
      .split(" ")
      .map((word) => word.length),
  );

export function createScene(puzzle) {
  const scene = { puzzle, words: [], boxes: [], message: [], piles: [] };
  const banked = [];
  let seals = 0;

  scene.isSearch = puzzle.game === "search";
  scene.sealOf = (answers) => ({ answers: [...answers], salt: `${puzzle.id}-${seals++}` });
  scene.secret = () => scene.message.map((cell) => cell.bare ?? cell.letter.textContent).join("");
  scene.crossOff = (texts) => {
    const used = texts.map(lettersOf);
    for (const { names, element } of banked) {
      setClasses(element, { used: names.some((name) => used.includes(name)) });
    }
  };

  function ask({ seal, ...about }) {
    const word = { mark: make("span.mark"), tiles: [], ...about, seal: scene.sealOf(seal) };
    scene.words.push(word);
    return word;
  }

  function boardOf({ width, bars = [], ...about }) {
    const all = squaresOf(about, scene);
    const squares = [];
    all.forEach((square, index) => {
      Object.assign(square, { column: index % width, row: Math.floor(index / width) });
      (squares[square.row] ??= []).push(square);
    });
    for (const [index, isAcross, isHyphen] of bars) {
      const name = `${isHyphen ? "hyphen" : "space"}-${isAcross ? "across" : "down"}`;
      all[index].element.append(make(`i.${name}`));
    }
    const rows = squares.map((row) => row.map(({ element }) => element));
    const hint = say(scene.isSearch ? "drag" : "tap_again");
    return { all, squares, ...createGrid(rows, hint, { takesDrags: scene.isSearch }) };
  }

  function placed({ at, seal, spelt }, about) {
    const word = ask({ ...about, seal });
    if (scene.isSearch) return Object.assign(word, { spelt: { ...word.seal, answers: spelt } });
    const [first, last] = at.map((index) => scene.grid.all[index]);
    const isInLine = ({ row, column }) =>
      first.row === last.row ? row === first.row : column === first.column;
    word.way = first.row === last.row ? "across" : "down";
    word.cells = word.boxes = scene.grid.all.slice(at[0], at[1] + 1).filter(isInLine);
    for (const box of word.boxes) (box.words ??= {})[word.way] = word;
    return word;
  }

  function itemOf({ label = "", text = "", clue, picture, place }, heading) {
    const about = { label: [label, heading].filter(Boolean).join(" "), picture };
    const word = placed(place, { ...about, clue: [text, clue].filter(Boolean).join(" ") });
    const parts = [make("b", {}, label), " ", pictureOf(picture), make("span.text", {}, word.clue)];
    word.element = make("button.item", { tabindex: -1 }, parts, word.mark);
    return make("li", {}, word.element);
  }

  // Its parts tell the card what to say of them: `clues` in the dock, and `spoken` aloud.
  function cardOf({ label = "", name, clue, picture, parts }) {
    const card = { clues: [], spoken: [], guessed: [] };
    const before = scene.words.length;
    const elements = parts.map((part) => build(part, card));
    const own = scene.words.slice(before);
    if (!own.length) return make("li.plain", {}, elements);
    const told = (picture || clue) && make("p.told", {}, pictureOf(picture), clue);
    const side = make("div.side", {}, make("b", {}, label), own.length === 1 && own[0].mark);
    const element = make("li.card", {}, side, make("div.body", {}, told, elements));
    for (const word of own) {
      const said = [...card.clues, clue].filter(Boolean).join(" \u00b7 ");
      word.label = name ?? label;
      word.spoken = [...card.spoken, clue, picture && say("picture")].filter(Boolean).join(". ");
      Object.assign(word, { element, picture, clue: said || word.pattern || "" });
    }
    return element;
  }

  const builders = {
    text({ text, role }, card) {
      if (role === "alphabet") return alphabetOf(text, card?.guessed ?? []);
      card?.clues.push(text);
      card?.spoken.push(text);
      return make(ROLES.includes(role) ? `p.is-${role}` : "p", {}, text);
    },
    strip(about, card) {
      if (about.seals && !card) return make("ol.cards", {}, cardOf({ parts: [about] }));
      const { cells, pieces, guessed, element, spoken } = stripOf(about, scene);
      const rack = about.tiles && rackOf(about.tiles);
      const open = pieces.filter((piece) => piece.some((cell) => isBox(cell) && !cell.given));
      if (about.isSecret) scene.message = cells;
      card?.guessed.push(...guessed);
      card?.spoken.push(rack ? [...about.tiles].join(" ") : spoken);
      if (rack) card?.clues.push(shown(about.tiles));
      about.seals?.forEach((seal, index, { length }) => {
        const own = length > 1 ? open[index] : cells;
        const pattern = own.some(({ bare }) => bare?.trim()) && own.map((x) => x.bare ?? "_");
        const word = ask({ seal, cells: own, boxes: own.filter(isBox), tiles: rack?.tiles ?? [] });
        word.pattern = pattern && pattern.join("\u2009");
        own[own.length - 1].element.parentNode?.append(word.mark);
      });
      return rack ? make("div.body", {}, element, rack.element) : element;
    },
    line: (about) => ask(lineOf(about)).control,
    choice: (about) => ask(choiceOf(about)).control,
    bank({ heading, words }) {
      const items = words.map(([text, letters]) => {
        const names = [letters, text.replace(/ \(.*/, "")].map(lettersOf);
        banked.push({ text, length: [...letters].length, names, element: make("li", {}, text) });
        return banked[banked.length - 1].element;
      });
      return make("div.bank", {}, make("h2", {}, heading), make("ul", { lang: sheet.lang }, items));
    },
    rows({ heading, rows }) {
      const items = rows.map((row) => (row.place ? itemOf(row, heading) : cardOf(row)));
      const look = rows[0].place ? (rows[0].label ? "clues" : "listed") : "cards";
      const longest = longestIn(rows.map(({ text }) => text ?? ""));
      const list = make(`ol.${look}`, { style: `--longest: ${longest}` }, items);
      if (!list.querySelector(".item, .card")) list.className = "legend";
      return make(`div.of-${look}`, {}, heading && make("h2", {}, heading), list);
    },
    passage({ paragraphs }) {
      const before = scene.words.length;
      const gap = (about, index, runs) => {
        const label = String(scene.words.length - before + 1);
        const near = (run) => (typeof run === "string" ? run : "");
        const [from, to] = [near(runs[index - 1]), near(runs[index + 1])];
        const clue = `${from.split(" ").slice(-6).join(" ")}____${to.split(" ", 5).join(" ")}`;
        const word = ask({ ...lineOf(about), label, clue });
        word.element = make("span.gap", {}, make("b", {}, label), word.control, word.mark);
        return word.element;
      };
      const run = (each, ...rest) => (typeof each === "string" ? each : gap(each, ...rest));
      const elements = paragraphs.map((runs) => make("p", {}, runs.map(run)));
      return make("div.passage", { lang: sheet.lang }, elements);
    },
    piles({ piles }) {
      scene.piles = piles.map(([heading, ...given]) => ({ heading, given, list: make("ul") }));
      const pile = ({ heading, list }) => make("div.bank", {}, make("h2", {}, heading), list);
      return make("div.piles", { lang: sheet.lang }, scene.piles.map(pile));
    },
    pairs: ({ groups }) => (scene.pairs = { groups, element: make("div.pairs") }).element,
  };
  const build = (part, card) => builders[part.is](part, card);

  scene.grid = puzzle.grid && boardOf(puzzle.grid);
  const unclued = (puzzle.grid?.places ?? []).map((x) => placed(x, { element: make("span") }));
  const matter = make("div.matter", {}, ...(puzzle.parts ?? []).map((part) => build(part)));
  // A word with no clue is told by the listed words that are as long, or else by its numbers.
  for (const word of unclued) {
    const fitting = banked.filter(({ length }) => length === word.boxes.length);
    const numbers = word.boxes.map(({ number }) => number).join(" ");
    word.label = word.way === "across" ? "→" : "↓";
    word.clue = [...new Set(fitting.map(({ text }) => text))].join(", ") || numbers;
  }
  const look = scene.grid ? `div.beside.${scene.isSearch ? "search" : "crossing"}` : "div";
  scene.element = make(look, {}, scene.grid?.element, matter);
  return scene;
}
