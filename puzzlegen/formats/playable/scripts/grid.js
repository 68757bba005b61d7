// A grid of letters, which starts out fitting the screen and can be zoomed.

import { ARROWS, iconButton, keepingFocus, make } from "./dom.js";
import { say, sheet } from "./sheet.js";

const SMALLEST_CELL = 14;
const SNUG_CELL = 32; // it is better to scroll the page than to shrink below this
const FINGER = 44;
const LARGEST_CELL = 68;
const ZOOM_STEP = 1.35;
const SURROUNDINGS = 300; // the height of the heading and the dock
const PADDING = 8;

// `rows` has an element for each cell. A grid that takes drags is panned with buttons.
export function createGrid(rows, hint, { takesDrags = false } = {}) {
  const [role, cellRole] = takesDrags ? ["grid", "gridcell"] : ["table", "cell"];
  const row = (cells) => {
    for (const cell of cells) cell.setAttribute("role", cellRole);
    return make("div", { role: "row" }, cells);
  };
  const board = make(
    "div.board",
    { role, "aria-label": say("grid"), lang: sheet.lang },
    rows.map(row),
  );
  const surface = make("div.surface", {}, board);
  const pane = make("div.pane", { tabindex: -1 }, surface);
  const pan = ([key, [across, down]]) => {
    const way = key.slice("Arrow".length).toLowerCase();
    const onclick = () =>
      pane.scrollBy((across * pane.clientWidth) / 2, (down * pane.clientHeight) / 2);
    return iconButton(way, say(`pan_${way}`), onclick);
  };
  const pans = make("div.pans", {}, Object.entries(ARROWS).map(pan));
  const smaller = iconButton("zoom_out", say("zoom_out"), () => zoom(-1));
  const larger = iconButton("zoom_in", say("zoom_in"), () => zoom(1));
  const advice = make("p.hint", {}, hint);
  const buttons = keepingFocus(make("div.zoom", {}, advice, pans, smaller, larger));
  const element = make("div.grid", {}, buttons, pane);
  let level = 0;
  let width = 0;
  let fitting = 0;

  function fit() {
    if (!element.clientWidth || element.clientWidth === width) return; // a keyboard changes nothing
    width = element.clientWidth;
    const tallest = Math.max(SNUG_CELL, (innerHeight - SURROUNDINGS) / rows.length);
    const widest = Math.max(SMALLEST_CELL, (width - PADDING) / rows[0].length);
    fitting = Math.min(LARGEST_CELL, tallest, widest);
    zoom(0);
  }

  function zoom(by) {
    const middle = (pane.scrollLeft + width / 2) / pane.scrollWidth;
    level += by;
    const cell = Math.floor(fitting * ZOOM_STEP ** level);
    surface.style.setProperty("--cell", `${cell}px`);
    if (by) pane.scrollLeft = middle * pane.scrollWidth - width / 2;
    smaller.disabled = level === 0;
    larger.disabled = cell >= LARGEST_CELL;
    smaller.hidden = larger.hidden = level === 0 && cell >= FINGER;
    pans.hidden = !takesDrags || (level === 0 && pane.scrollWidth <= width);
    advice.hidden = !pans.hidden;
    pane.classList.toggle("windowed", !pans.hidden);
  }

  // Not at once: a change of size from within the observer would be reported as a loop.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
  return { element, board, surface };
}
