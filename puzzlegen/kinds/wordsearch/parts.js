// What stands on the grid and beside it.

import { icon, make } from "../../formats/playable/scripts/dom.js";
import { sheet } from "../../formats/playable/scripts/sheet.js";

const HUE_STEP = 137; // neighbours in the list get colours that are far apart

// An outline round a line of cells, or hidden for none.
export function outline(ring, line) {
  ring.hidden = !line;
  if (!line) return;
  const [[x, y], [endX, endY]] = line;
  const [length, angle] = [Math.hypot(endX - x, endY - y), Math.atan2(endY - y, endX - x)];
  for (const [name, value] of Object.entries({ x, y, length, angle: `${angle}rad` })) {
    ring.style.setProperty(`--${name}`, value);
  }
}

export function createWord(about, index) {
  const [mark, answer, ring] = [
    make("span.mark"),
    make("em", { lang: sheet.lang }),
    make("i.ring"),
  ];
  const text = make("span.text", {}, about.text, " ", answer);
  const element = make(
    "button.item",
    { tabindex: -1 },
    mark,
    make("b", {}, about.label),
    " ",
    text,
  );
  ring.style.setProperty("--hue", 170 + index * HUE_STEP);
  return { ...about, element, mark, answer, ring };
}

export function notesOf({ directions, notes, phrases }) {
  const arrows = directions.map(({ step: [across, down], arrow }) => {
    const element = make("span", { role: "img", "aria-label": arrow }, icon("arrow"));
    element.style.transform = `rotate(${Math.atan2(down, across)}rad)`;
    return element;
  });
  return [
    make("p.ways", {}, `${phrases.directions}:`, arrows),
    ...notes.map((note) => make("p", {}, note)),
    make("p.hint.for-keyboards", {}, phrases.by_keyboard),
  ];
}
