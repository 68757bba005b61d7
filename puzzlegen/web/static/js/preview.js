// The preview: a picture of the real PDF's page, asked for again whenever it would differ.

import { byId } from "./dom.js";
import { blobOf } from "./files.js";
import { progressIn, showMessages } from "./messages.js";
import { Latest, ask } from "./server.js";
import { readAgain } from "./words.js";
import { brief, change, form, job, newSeed, onChange, recipe, setOptions, work } from "./work.js";

const PAGE_INCHES = 8.3;
const DPI = { least: 80, most: 200 };

const [stage, picture, trouble] = [byId("stage"), byId("picture"), byId("trouble")];
const view = { part: "sheets", page: 0, pages: 1, isZoomed: false };

let wanted;

export const previewing = new Latest((problem) => fail("This sheet can’t be made yet", problem));
export const isReady = () => stage.dataset.state === "ready";

const progress = progressIn(byId("making"), () => {
  previewing.cancel();
  fail("Cancelled", { text: "Change something, such as the number of copies, or try again." });
  byId("retry").focus();
});

/** "empty", "busy", "ready" or "failed". */
function enter(state) {
  stage.dataset.state = state;
  byId("paper").ariaBusy = state === "busy";
  byId("welcome").hidden = state !== "empty";
  trouble.hidden = state !== "failed";
  if (state === "empty") picture.hidden = true;
  if (state === "busy") progress.begin("Making your sheets…");
  else progress.end();
  const hasNoSheets = state === "empty" || state === "failed";
  if (hasNoSheets) byId("sheet-messages").replaceChildren();
  for (const each of document.querySelectorAll("[data-needs-sheets]")) each.disabled = hasNoSheets;
}

function fail(heading, problem) {
  enter("failed");
  trouble.querySelector("h2").textContent = heading;
  showMessages(trouble.querySelector(".messages"), [problem], "plain");
}

function dpi() {
  const { clientWidth, clientHeight } = byId("paper");
  const fitted = Math.min(clientWidth, Math.max(clientHeight, innerHeight) * 0.75);
  const dots = (view.isZoomed ? 2 * fitted : fitted) * Math.max(devicePixelRatio, 1.5);
  return Math.round(Math.min(Math.max(dots / PAGE_INCHES, DPI.least), DPI.most));
}

function refresh(pause = 0) {
  const asked = form();
  const key = brief([asked, view.part, view.page, view.isZoomed, work.made?.isOpened]);
  if (key === wanted) return;
  wanted = key;
  if (job().needsList && !asked.entries.length) {
    previewing.cancel();
    if (work.made) change({ made: null });
    enter("empty");
    return;
  }
  enter("busy");
  previewing.start((signal) => fetchPage(asked, signal), pause);
}

async function fetchPage(asked, signal) {
  const made = work.made?.recipe === recipe() ? work.made : null;
  const request = { form: asked, part: view.part, page: view.page, dpi: dpi(), saved: made?.saved };
  if (made && brief(made.entries) !== brief(asked.entries)) {
    Object.assign(request, { earlier: made.entries, is_opened: made.isOpened });
  }
  const reply = await ask("preview", request, { signal, onProgress: progress.show });
  const kept = reply.made ? { recipe: recipe(), notices: reply.made, isOpened: false } : made;
  Object.assign(view, { page: reply.page, pages: reply.pages });
  wanted = brief([asked, view.part, view.page, view.isZoomed, kept.isOpened]);
  const { saved = kept.saved, formats, kinds } = reply;
  change({ made: { ...kept, saved, formats, kinds, entries: asked.entries } });
  showPage(reply.picture);
  showMessages(byId("sheet-messages"), [...kept.notices, ...reply.notices], "warning");
  enter("ready");
}

function showPage(data) {
  const place = `Page ${view.page + 1} of ${view.pages}`;
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(blobOf(data, "image/png"));
  picture.alt = `${job().label}${view.part === "keys" ? ", answer key" : ""}. ${place}.`;
  picture.hidden = false;
  Object.assign(byId("page-number"), { value: view.page + 1, max: view.pages });
  byId("page-count").textContent = `of ${view.pages}`;
  byId("announcement").textContent = `The preview is ready. ${place}.`;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("previous").ariaDisabled = view.page === 0;
  byId("next").ariaDisabled = view.page + 1 === view.pages;
}

function look(changes) {
  Object.assign(view, changes);
  refresh();
}

function tryAgain() {
  wanted = undefined;
  readAgain();
  refresh();
}

const turnTo = (page) => look({ page: Math.min(Math.max(page, 0), view.pages - 1) });

byId("previous").onclick = () => turnTo(view.page - 1);
byId("next").onclick = () => turnTo(view.page + 1);
byId("page-number").onchange = ({ target }) => turnTo(Math.floor(target.value) - 1);
byId("zoom").onclick = picture.onclick = () => {
  byId("zoom").ariaPressed = stage.classList.toggle("zoomed");
  look({ isZoomed: !view.isZoomed });
};
stage.querySelector(".segments").onchange = ({ target }) => look({ part: target.value, page: 0 });
byId("shuffle").onclick = () => setOptions({ seed: newSeed() });
byId("retry").onclick = tryAgain;

onChange(["job"], ({ made }) => {
  view.page = 0;
  if (made) wanted = undefined; // other sheets, perhaps of the very same form
});
onChange(["job", "entries", "shared", "own", "pupils", "copies"], (_, pause) => refresh(pause));
