// The preview: a picture of the real PDF's page, asked for again whenever it would differ.

import { byId } from "./dom.js";
import { blobOf } from "./files.js";
import { progressIn, showMessages } from "./messages.js";
import { showPlace, view, whenTurned } from "./pager.js";
import { naming, readNamesAgain } from "./pupils.js";
import { readAgain, reading } from "./reading.js";
import { Latest, Problem, ask } from "./tasks.js";
import { check } from "./words.js";
import { brief, form, job, madeOf, newSeed, onChange, setOptions, settle, work } from "./work.js";

const PAGE_INCHES = 8.3;
const DPI = { least: 80, most: 200 };

const [stage, picture, trouble] = [byId("stage"), byId("picture"), byId("trouble")];

let wanted, cancelled;
// The sheets from before she began to type names, so that half a name uses up no sheet's code.
let typing;

export const previewing = new Latest((problem) =>
  fail(problem.mayPass ? "That didn’t get through" : "This sheet can’t be made yet", problem),
);
export const isReady = () => stage.dataset.state === "ready";

const progress = progressIn(byId("making"), () => {
  previewing.cancel();
  cancelled = brief(madeOf());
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

function unread() {
  const [entries, pupils] = [form().entries, work.pupils].map((rows) =>
    rows.some(({ raw }) => raw),
  );
  return entries ? "Words" : pupils ? "Class" : undefined;
}

/** If the lines can be read, that changes the list, and so abandons this. */
async function waitForReading(signal) {
  await Promise.all([reading.finished(), naming.finished()]);
  signal.throwIfAborted();
  const text = `Some lines under ${unread()} have not been read. The message there says why.`;
  throw new Problem({ text, mayPass: true });
}

function refresh(pause = 0) {
  const asked = form();
  const key = brief([asked, view, work.listId, unread()]);
  if (key === wanted || (cancelled && cancelled === brief(madeOf()))) return;
  [wanted, cancelled] = [key, undefined];
  if (job().needsText ? !asked.passage.trim() : job().needsList && !asked.entries.length) {
    previewing.cancel();
    enter("empty");
    return;
  }
  enter("busy");
  previewing.start(unread() ? waitForReading : (signal) => fetchPage(asked, signal), pause);
}

async function fetchPage(asked, signal) {
  const now = madeOf();
  const base = typing && work.made?.audience !== now.audience ? typing.made : work.made;
  const made = base?.recipe === now.recipe ? base : null;
  const request = { form: asked, ...view, dpi: dpi(), saved: made?.saved };
  if (made && brief(made.entries) !== brief(asked.entries)) {
    Object.assign(request, { earlier: made.entries, is_opened: made.isOpened });
  }
  if (made && made.audience !== now.audience) request.has_new_class = true;
  const reply = await ask("preview", request, { signal, onProgress: progress.show });
  const kept = reply.made ? { notices: reply.made, isOpened: false } : made;
  const place = showPlace(reply);
  wanted = brief([asked, view, work.listId, undefined]);
  const { saved = kept.saved, formats, kinds } = reply;
  const latest = { ...kept, ...now, saved, formats, kinds };
  if (brief(latest) !== brief(work.made)) settle({ made: latest });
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

export function forgetTyping() {
  typing = undefined;
}

function tryAgain() {
  wanted = cancelled = undefined;
  readAgain();
  readNamesAgain();
  check();
  refresh();
}

whenTurned(refresh);
byId("shuffle").onclick = () => setOptions({ seed: newSeed() });
byId("retry").onclick = tryAgain;

addEventListener("focusout", forgetTyping);
onChange(["pupils"], ({ run }) => (typing = run && (typing ?? { made: work.made })));
onChange(["job", "listId"], () => (view.page = 0));
onChange(["made"], ({ isJump }) => isJump && (wanted = undefined));
onChange(["state"], ({ pause }) => refresh(pause));
