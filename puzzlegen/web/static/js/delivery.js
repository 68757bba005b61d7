// Taking the sheets away: downloads, printing, saving, and trying the homework.

import { byId, element } from "./dom.js";
import { blobOf, saveAs } from "./files.js";
import { progressIn, showMessages, toast } from "./messages.js";
import { view } from "./pager.js";
import { forgetTyping, isReady, previewing } from "./preview.js";
import { loadingNames } from "./pupils.js";
import { loading, reading } from "./reading.js";
import { Latest, ask } from "./tasks.js";
import { form, onChange, rememberSheets, work } from "./work.js";

const [PLAYABLE, SAVED] = [".html", ".json"];

const [menu, player] = [byId("formats"), byId("player")];

const delivering = new Latest(({ text }) => {
  progress.end();
  toast(text, { mustBeRead: true });
});
const progress = progressIn(byId("delivering"), () => {
  delivering.cancel();
  progress.end();
});

/** It waits for what she has just typed, so that the file is what the preview shows. */
function deliver(wanted, use) {
  progress.begin("Preparing your file…");
  delivering.start(async (signal) => {
    for (const each of [loading, loadingNames, reading, previewing]) await each.finished();
    if (isReady()) {
      rememberSheets();
      forgetTyping();
      // Save keeps her list and her text, even beside an activity that has no use for them.
      const { entries, passage, made } = work;
      const all = wanted.suffix === SAVED ? { entries, passage } : {};
      const request = { ...wanted, form: { ...form(), ...all }, saved: made.saved };
      const file = await ask("download", request, { signal, onProgress: progress.show });
      use(file);
    }
    progress.end();
  });
}

/** Safari and phones can't print a PDF from a frame, and a headless Chromium crashes if it tries. */
const canPrint = () =>
  navigator.pdfViewerEnabled &&
  !navigator.vendor.startsWith("Apple") &&
  !matchMedia("(hover: none)").matches &&
  !navigator.userAgent.includes("Headless");

function save(file) {
  const notices = file.notices.map(({ text }) => text).join(" ");
  if (notices) toast(notices, { mustBeRead: true });
  saveAs(file.name, blobOf(file.data));
}

function print(file) {
  if (!canPrint()) {
    saveAs(file.name, blobOf(file.data));
    toast(`Open “${file.name}” from your downloads to print it.`);
    return;
  }
  const src = URL.createObjectURL(blobOf(file.data, "application/pdf"));
  const frame = element("iframe", { src, id: "printed", title: "For printing", tabIndex: -1 });
  frame.onload = () => frame.contentWindow.print();
  URL.revokeObjectURL(byId("printed")?.src);
  byId("printed")?.remove();
  byId("stage").append(frame);
}

async function play(file) {
  const html = await blobOf(file.data).text();
  const src = new URL("../player.html", import.meta.url);
  const frame = element("iframe", { src, title: "The homework" });
  frame.addEventListener("load", () => frame.contentWindow.postMessage(html), { once: true });
  showMessages(player.querySelector(".messages"), file.notices, "note");
  player.append(frame);
  player.showModal();
}

function menuItem({ label, suffix, part }) {
  const onclick = () => {
    menu.hidePopover();
    deliver({ suffix, part }, save);
  };
  return element("button", { onclick }, label, element("span", { className: "hint" }, suffix));
}

byId("download").onclick = () => deliver({}, save);
byId("print").onclick = () => deliver({}, print);
byId("print-pupil").onclick = () => deliver({ pupil: view.pupil }, print);
byId("save").onclick = () => deliver({ suffix: SAVED }, save);
byId("try").onclick = () => deliver({ suffix: PLAYABLE, pupil: view.pupil }, play);
byId("take-homework").onclick = () => {
  player.close();
  deliver({ suffix: PLAYABLE }, save);
};
player.onclose = () => player.querySelector("iframe").remove();

addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || byId("print").disabled) return;
  event.preventDefault();
  byId("print").click();
});

onChange(["made"], () => {
  const formats = work.made?.formats ?? [];
  menu.replaceChildren(...formats.map(menuItem));
  byId("try").hidden = !formats.some(({ suffix }) => suffix === PLAYABLE);
});
