// Picks a line of cells: by a drag, by a tap at each end, or with the arrows and Enter.
// A cell is [column, row], and a line is [first, last].

import { ARROWS } from "./dom.js";

const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];
const lengthOf = ([[x, y], [endX, endY]]) => Math.max(Math.abs(endX - x), Math.abs(endY - y));

export function cellsOn(line) {
  const [[x, y], [endX, endY]] = line;
  const [across, down] = [Math.sign(endX - x), Math.sign(endY - y)];
  return Array.from({ length: lengthOf(line) + 1 }, (_, i) => [x + i * across, y + i * down]);
}

// `show` is told the line so far or null, `pick` a finished one, and `point` the keyboard's cell.
export function watchSelection(board, [width, height], start, { show, pick, point }) {
  let anchor = null; // the first end, after a tap
  let pressed = null;
  let cursor = start;

  const isInside = ([x, y]) => x >= 0 && y >= 0 && x < width && y < height;

  // In cells, from the middle of the first.
  function placeOf({ clientX, clientY }) {
    const box = board.getBoundingClientRect();
    const side = box.width / width;
    return [(clientX - box.left) / side - 0.5, (clientY - box.top) / side - 0.5];
  }

  // A finger wanders, so the line snaps to the nearest of the eight directions.
  function lineTo([x, y], [toX, toY]) {
    const angle = (Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4)) * Math.PI) / 4;
    const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    let steps = Math.round(((toX - x) * across + (toY - y) * down) / (across ** 2 + down ** 2));
    while (!isInside([x + steps * across, y + steps * down])) steps--;
    return [
      [x, y],
      [x + steps * across, y + steps * down],
    ];
  }

  function setAnchor(cell) {
    anchor = cell;
    show(cell && [cell, cell]);
  }

  // A second tap that is out of line with the first starts afresh.
  function tap(cell) {
    const first = anchor;
    setAnchor(null);
    if (!first) return setAnchor(cell);
    if (isSame(first, cell)) return;
    const line = lineTo(first, cell);
    if (!isSame(line[1], cell)) setAnchor(cell);
    else pick(line);
  }

  board.addEventListener("pointerdown", (event) => {
    const cell = placeOf(event).map(Math.round);
    if (!event.isPrimary || event.button || !isInside(cell)) return;
    pressed = cell;
    board.setPointerCapture(event.pointerId);
    if (!anchor) show([cell, cell]);
  });

  // Less than this far, a press is still a tap.
  const dragged = (event) => {
    const [x, y] = placeOf(event);
    return Math.hypot(x - pressed[0], y - pressed[1]) > 0.8 && lineTo(pressed, [x, y]);
  };

  board.addEventListener("pointermove", (event) => {
    const line = pressed && event.isPrimary && dragged(event);
    if (line) show(line);
  });

  board.addEventListener("pointerup", (event) => {
    if (!pressed || !event.isPrimary) return;
    const line = dragged(event);
    if (line && lengthOf(line)) {
      setAnchor(null);
      pick(line);
    } else tap(pressed);
    pressed = null;
  });

  // Despite touch-action, Chromium takes a quick drag for a fling, and spends the next tap on
  // stopping it. Two fingers are left to zoom.
  board.addEventListener("touchmove", (event) => {
    if (event.cancelable && event.touches.length === 1) event.preventDefault();
  });

  // The click that follows a touch would land on the result, if that has just appeared.
  board.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  board.addEventListener("pointercancel", () => {
    pressed = null;
    setAnchor(anchor);
  });

  board.addEventListener("keydown", (event) => {
    const { key } = event;
    if (key === "Enter" || key === " ") tap(cursor);
    else if (key === "Escape") setAnchor(null);
    else if (key in ARROWS) {
      const next = cursor.map((value, axis) => value + ARROWS[key][axis]);
      if (isInside(next)) cursor = next;
      point(cursor);
      if (anchor) show(lineTo(anchor, cursor));
    } else return;
    event.preventDefault();
  });
}
