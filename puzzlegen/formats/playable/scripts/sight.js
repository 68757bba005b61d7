// Keeps the dock above a phone's keyboard, and the current place above the dock.

import { isTouchScreen, setClasses } from "./dom.js";

const MARGIN = 10;
const LEAST_KEYBOARD = 80;
const CRAMPED_HEIGHT = 380;
const TYPED_IN = ".typing, input.line";

const view = window.visualViewport;
let dock;
let watched = [];

// Some browsers shrink the page for their keyboard. Others lay it over the page.
export function pin(element) {
  dock = element;
  const follow = () => {
    const height = view.height * view.scale;
    const lost = document.documentElement.clientHeight - height;
    const covered = lost > LEAST_KEYBOARD ? lost : 0;
    const corner = `translate(${view.offsetLeft}px, ${view.offsetTop + view.height}px)`;
    const isTyping = isTouchScreen && document.activeElement.matches(TYPED_IN);
    setClasses(dock, { lifted: covered, cramped: isTyping && height < CRAMPED_HEIGHT });
    dock.style.transform = covered ? `${corner} scale(${1 / view.scale}) translateY(-100%)` : "";
    document.body.style.paddingBottom = `${dock.offsetHeight + covered}px`;
    document.documentElement.style.scrollPaddingBottom = `${dock.offsetHeight + MARGIN}px`;
  };
  const resized = () => {
    follow();
    if (view.scale === 1 && document.activeElement.matches(TYPED_IN)) keepInSight(...watched);
  };
  view.addEventListener("scroll", follow);
  view.addEventListener("resize", resized);
  // Not at once: a change of size from within the observer would be reported as a loop.
  new ResizeObserver(() => requestAnimationFrame(resized)).observe(dock);
}

// How far to scroll to bring start..end within low..high.
function overhang(start, end, low, high) {
  return Math.min(start - low - MARGIN, Math.max(0, end - high + MARGIN));
}

// If they can't all be seen, the last comes first. scrollIntoView would move a host page too.
export function keepInSight(...elements) {
  watched = elements;
  for (const element of elements.filter(({ offsetParent }) => offsetParent)) {
    const pane = element.closest(".pane");
    if (pane) {
      const [box, room] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
      pane.scrollLeft += overhang(box.left, box.right, room.left, room.right);
      pane.scrollTop += overhang(box.top, box.bottom, room.top, room.bottom);
    }
    const { top, bottom } = element.getBoundingClientRect();
    const floor = dock.getBoundingClientRect().top;
    const ceiling = floor + dock.offsetHeight - view.height * view.scale;
    scrollBy(0, overhang(top, bottom, ceiling, floor));
  }
}
