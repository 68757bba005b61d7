// How the cursor moves among words that stand on cards, and how their tiles are laid.

import { isTouchScreen } from "./dom.js";

export function cardRules({ words }, { answers, cursor, select, edit }) {
  function arrow(across, down) {
    const word = cursor.word();
    const box = across && word.boxes[word.boxes.indexOf(cursor.box()) + across];
    const other = words[words.indexOf(word) + across + down];
    if (box) select(word, box);
    else if (other) select(other, other.boxes[across < 0 ? other.boxes.length - 1 : 0]);
  }

  // Each letter in a box uses up a tile. Of equal tiles, those that were tapped go first.
  function paint() {
    for (const { boxes, tiles } of words) {
      const unmatched = [...boxes];
      for (const tile of tiles) {
        const index = unmatched.findIndex((box) => answers.letterIn(box) === tile.letter);
        tile.box = index < 0 ? null : unmatched.splice(index, 1)[0];
        tile.element.setAttribute("aria-pressed", index >= 0);
      }
    }
  }

  function put(word, box, letter) {
    if (!box || answers.isFixed(box)) return;
    select(word, box, { opensKeyboard: false });
    edit(() => {
      answers.write(box, letter);
      cursor.go(word, word.boxes.find((each) => !answers.letterIn(each)) ?? box);
    });
  }

  // Tiles need no keyboard: a tap lays one in a gap, or takes it back.
  function tap(own, target) {
    const isHit = ({ element }) => element.contains(target);
    const word = own.find(({ boxes, tiles }) => [...boxes, ...tiles].some(isHit)) ?? own[0];
    const [box, tile] = [word.boxes.find(isHit), word.tiles.find(isHit)];
    if (tile) {
      const gaps = word.boxes.filter((each) => !answers.letterIn(each));
      const rank = (each) => (each === tile ? 1 : each.box ? 0 : 2);
      word.tiles.sort((a, b) => rank(a) - rank(b));
      if (tile.box) put(word, tile.box, "");
      else put(word, gaps.includes(cursor.box()) ? cursor.box() : gaps[0], tile.letter);
    } else if (isTouchScreen && word.tiles.length && box && answers.letterIn(box)) {
      put(word, box, "");
    } else select(word, box);
  }

  for (const card of new Set(words.map(({ element }) => element))) {
    const own = words.filter(({ element }) => element === card);
    card.addEventListener("click", ({ target }) => tap(own, target));
  }
  return { arrow, paint, surroundings: ({ element }) => [element] };
}
