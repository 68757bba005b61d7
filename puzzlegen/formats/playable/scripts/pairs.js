// The game of joining words to their clues.

import { announce } from "./dock.js";
import { ARROWS, make, pictureOf, setClasses, showVerdict } from "./dom.js";
import { sheet } from "./sheet.js";
import { keepInSight } from "./sight.js";
import { fits } from "./seals.js";

function createGroup(rows, sealOf) {
  const group = { words: [], clues: [], element: make("div.group") };
  rows.forEach(({ word, seal, number, clue, picture }, row) => {
    const add = (side, about, element) => {
      element.style.gridRow = row + 1;
      side.push({ ...about, element, group, side, row });
    };
    if (word) {
      const [slot, mark, line] = [make("b"), make("span.mark"), make("i.line")];
      const text = make("span.text", { lang: sheet.lang }, word);
      const element = make("button.word", {}, text, " ", slot, mark);
      add(group.words, { text: word, seal: sealOf(seal), slot, mark, line }, element);
    }
    if (number) {
      const parts = [make("b", {}, number), " ", pictureOf(picture), make("span.text", {}, clue)];
      add(group.clues, { number, text: clue ?? "", picture }, make("button.clue", {}, parts));
    }
  });
  const elements = [...group.words, ...group.clues].map(({ element }) => element);
  group.element.append(...elements, ...group.words.map(({ line }) => line));
  return group;
}

function drawLine(line, from, to) {
  const middle = (element) => element.offsetTop + element.offsetHeight / 2;
  const [x, y] = [from.offsetLeft + from.offsetWidth, middle(from)];
  const [across, down] = [to.offsetLeft - x, middle(to) - y];
  line.style.width = `${Math.hypot(across, down)}px`;
  line.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(down, across)}rad)`;
}

export function pairsGame(scene, { state, changed, moved }) {
  const groups = scene.pairs.groups.map((rows) => createGroup(rows, scene.sealOf));
  const words = groups.flatMap((group) => group.words);
  const clues = groups.flatMap((group) => group.clues);
  // For each word: its clue's number, the number when it was checked, and whether it was revealed.
  state.pairs ??= words.map(() => ({}));
  words.forEach((word, index) => (word.pair = state.pairs[index]));
  let current = words[0];
  let held = null; // a word or a clue that waits for its partner

  const clueOf = (word) => clues.find(({ number }) => number === word.pair.number);
  const wordOf = (clue) => words.find(({ pair }) => pair.number === clue.number);
  const isRight = ({ seal, pair }) => Boolean(pair.number) && fits(seal, pair.number);

  function verdict(word) {
    const { number, checked, isRevealed } = word.pair;
    if (isRevealed) return "revealed";
    if (!number || checked !== number) return "";
    return isRight(word) ? "right" : "wrong";
  }

  function paint() {
    for (const each of [...words, ...clues]) {
      each.element.setAttribute("aria-pressed", each === held);
      setClasses(each.element, { joined: each.pair ? clueOf(each) : wordOf(each) });
    }
    for (const word of words) {
      const clue = clueOf(word);
      word.slot.textContent = clue?.number ?? "";
      word.line.hidden = !clue;
      word.line.dataset.verdict = verdict(word);
      showVerdict(word.mark, verdict(word));
      if (clue) drawLine(word.line, word.element, clue.element);
    }
  }

  function join(word, clue) {
    const rival = wordOf(clue);
    if (rival) delete rival.pair.number;
    if (rival !== word) word.pair.number = clue.number;
    announce(rival === word ? word.text : `${word.text}: ${clue.text}`);
  }

  function hold(item) {
    held = item;
    if (item?.pair) current = item;
    paint();
    moved();
  }

  function tap(item, isByKeyboard) {
    if ((item.pair ?? wordOf(item)?.pair)?.isRevealed) return;
    if (!held || held.side === item.side || held.group !== item.group) {
      hold(held === item ? null : item);
      if (held && isByKeyboard) across(item).element.focus();
      return;
    }
    const [word, clue] = item.pair ? [item, held] : [held, item];
    join(word, clue);
    current = words.find((each) => !each.pair.number) ?? word;
    if (isByKeyboard) current.element.focus();
    hold(null);
    changed();
  }

  function across({ side, group, row }) {
    const other = side === group.words ? group.clues : group.words;
    return other.find((each) => each.row >= row) ?? other[other.length - 1];
  }

  for (const side of [words, clues]) {
    side.forEach((item, index) => {
      item.element.addEventListener("click", ({ detail }) => tap(item, detail === 0));
      item.element.addEventListener("keydown", (event) => {
        if (event.key === "Escape") hold(null);
        if (!(event.key in ARROWS)) return;
        const [sideways, down] = ARROWS[event.key];
        (sideways ? across(item) : side[index + down])?.element.focus();
        event.preventDefault();
      });
    });
  }

  // Of equal clues, one that is not yet rightly taken.
  function revealWord() {
    if (current.pair.isRevealed) return false;
    const numbers = current.seal.answers;
    const isFree = (clue) => !wordOf(clue) || !isRight(wordOf(clue));
    if (!isRight(current)) {
      join(
        current,
        clues.find((x) => numbers.includes(x.number) && isFree(x)),
      );
    }
    current.pair.isRevealed = true;
    keepInSight(current.element);
    current = words.find((each) => !each.pair.number) ?? current;
    hold(null);
    return true;
  }

  const { element } = scene.pairs;
  element.append(...groups.map((group) => group.element));
  new ResizeObserver(paint).observe(element);
  paint();
  return {
    words: () =>
      words.map((word) => ({
        label: word.text,
        answer: word.pair.number ?? "",
        text: clueOf(word)?.text || word.pair.number,
        isFilled: Boolean(word.pair.number),
        isRight: isRight(word),
        isRevealed: word.pair.isRevealed,
      })),
    prompt: () => ({ label: held?.number, clue: (held ?? current).text, picture: held?.picture }),
    step(by) {
      hold(words[(words.indexOf(current) + by + words.length) % words.length]);
      keepInSight(current.element);
    },
    focus: () => current.element.focus({ preventScroll: true }),
    check() {
      for (const { pair } of words) pair.checked = pair.number;
      paint();
    },
    reveal: { word: revealWord },
  };
}
