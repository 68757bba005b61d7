// Which page the preview shows: the sheet or the key, whose sheet, and how large.

import { byId, optionsOf } from "./dom.js";

export const view = { part: "sheets", pupil: 0, page: 0, isZoomed: false };

const [whose, number] = [byId("whose"), byId("page-number")];
const extent = { pupils: 1, pages: 1 };

let onTurn;

export function whenTurned(listener) {
  onTurn = listener;
}

/** Takes a preview, and gives its place in words. */
export function showPlace({ pupil, pupils, page, pages }) {
  Object.assign(view, { pupil, page });
  Object.assign(extent, { pages, pupils: view.part === "sheets" ? pupils.length : 1 });
  whose.replaceChildren(...optionsOf(pupils.map((label, value) => ({ value, label }))));
  Object.assign(whose, { value: pupil, hidden: extent.pupils === 1 });
  byId("print-pupil").hidden = whose.hidden;
  Object.assign(number, { value: page + 1, max: pages });
  byId("page-count").textContent = `of ${pages}`;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("previous").ariaDisabled = !neighbour(-1);
  byId("next").ariaDisabled = !neighbour(1);
  const owner = view.part === "keys" ? "Answer key" : whose.hidden ? "Sheet" : pupils[pupil];
  return `${owner}, page ${page + 1} of ${pages}`;
}

/** After one pupil's last page comes the next pupil's first. */
function neighbour(step) {
  const [page, pupil] = [view.page + step, view.pupil + step];
  if (page >= 0 && page < extent.pages) return { page };
  const hasPupil = extent.pupils > 1 && pupil >= 0 && pupil < extent.pupils;
  return hasPupil ? { pupil, page: step > 0 ? 0 : -1 } : null;
}

function look(changes) {
  Object.assign(view, changes);
  onTurn();
}

byId("previous").onclick = () => look(neighbour(-1));
byId("next").onclick = () => look(neighbour(1));
byId("parts").onchange = ({ target }) => look({ part: target.value, page: 0 });
whose.onchange = () => look({ pupil: Number(whose.value) });
number.onchange = () => look({ page: Math.max(Math.floor(number.value) - 1, 0) });
byId("zoom").onclick = byId("picture").onclick = () => {
  byId("zoom").ariaPressed = byId("stage").classList.toggle("zoomed");
  look({ isZoomed: !view.isZoomed });
};
