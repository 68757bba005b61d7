// The preview: a picture of the real PDF's page, asked for again whenever it would differ.

import { byId } from "./dom.js";
import { blobOf } from "./files.js";
import { progressIn, showMessages } from "./messages.js";
import { showPlace, view, whenTurned } from "./pager.js";
import { Latest, ask } from "./server.js";
import { readAgain } from "./words.js";
import { brief, change, form, job, newSeed, onChange, recipe, setOptions, work } from "./work.js";

const PAGE_INCHES = 8.3;
const DPI = { least: 80, most: 200 };

const [stage, picture, trouble] = [byId("stage"), byId("picture"), byId("trouble")];

let wanted;

export const previewing = new Latest((problem) =>
  fail(problem.mayPass ? "That didn’t get through" : "This sheet can’t be made yet", problem),
);
export const isReady = () => stage.dataset.state === "ready";

const progress = progressIn(byId("making"), () => {
  previewing.cancel();
  const text = "Change something, such as the number of copies, or try again.";
  fail("Cancelled", { text, mayPass: true });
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
  byId("retry").hidden = !problem.mayPass;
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
  const key = brief([asked, view, work.made?.isOpened]);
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
  const request = { form: asked, ...view, dpi: dpi(), saved: made?.saved };
  if (made && brief(made.entries) !== brief(asked.entries)) {
    Object.assign(request, { earlier: made.entries, is_opened: made.isOpened });
  }
  const reply = await ask("preview", request, { signal, onProgress: progress.show });
  const kept = reply.made ? { recipe: recipe(), notices: reply.made, isOpened: false } : made;
  const place = showPlace(reply);
  wanted = brief([asked, view, kept.isOpened]);
  const { saved = kept.saved, formats, kinds } = reply;
  change({ made: { ...kept, job: asked.job, saved, formats, kinds, entries: asked.entries } });
  showPage(reply.picture, place);
  showMessages(byId("sheet-messages"), [...kept.notices, ...reply.notices], "warning");
  enter("ready");
}

function showPage(data, place) {
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(blobOf(data, "image/png"));
  picture.alt = `${job().label}: ${place}`;
  picture.hidden = false;
  byId("announcement").textContent = `The preview is ready. ${place}.`;
}

function tryAgain() {
  wanted = undefined;
  readAgain();
  refresh();
}

whenTurned(refresh);
byId("shuffle").onclick = () => setOptions({ seed: newSeed() });
byId("retry").onclick = tryAgain;

onChange(["job"], ({ made }) => {
  view.page = 0;
  if (made) wanted = undefined; // other sheets, perhaps of the very same form
});
onChange(["job", "entries", "shared", "own", "pupils", "copies"], (_, pause) => refresh(pause));
