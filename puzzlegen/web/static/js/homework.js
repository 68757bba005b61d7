// Sending the sheets as links.

import { byId, element } from "./dom.js";
import { blobOf, saveAs } from "./files.js";
import { showMessages } from "./messages.js";
import { isReady, previewing } from "./preview.js";
import { IS_SITE, Latest, ask } from "./tasks.js";
import { TYPING_PAUSE, form, onChange, rememberSheets, work } from "./work.js";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;
const ONLY_HERE =
  "Links to this address work only on this computer. Give the address of a puzzlegen site that " +
  "your pupils can reach.";

const [site, reveal, split] = ["site-address", "may-reveal", "split-links"].map(byId);
const [list, messages] = [byId("link-list"), byId("link-messages")];

const failed = (problem) => showMessages(messages, [problem], "error");
const [listing, saving] = [new Latest(failed), new Latest(failed)];

/** About the sheets on show, once they are made. */
export async function askAboutSheets(task, request, signal) {
  await previewing.finished();
  if (!isReady()) return null;
  rememberSheets();
  return ask(task, { ...request, form: form(), saved: work.made.saved }, { signal });
}

export function saveFile(file) {
  if (file) saveAs(file.name, blobOf(file.data));
}

const choices = () => ({ site: site.value, can_reveal: reveal.checked, split: split.checked });

function item({ name, code, activity, url }) {
  const label = [name || code || "Everyone", activity].filter(Boolean).join(" · ");
  const box = element("input", { type: "text", value: url, readOnly: true, "aria-label": label });
  const copy = element("button", { className: "small" }, "Copy link");
  // A page from plain HTTP has no clipboard, and only the older way.
  copy.onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      if (!document.execCommand("copy")) return;
    }
    copy.textContent = "Copied";
  };
  copy.onblur = () => (copy.textContent = "Copy link");
  return element("li", {}, element("span", {}, label), box, copy);
}

function showLinks(pause) {
  list.replaceChildren();
  showMessages(messages, [{ text: "Making the links…" }], "note");
  listing.start(async (signal) => {
    const { links = [], notices = [] } = (await askAboutSheets("links", choices(), signal)) ?? {};
    const warnings = LOOPBACK.test(`${site.value}/`) ? [{ text: ONLY_HERE }] : [];
    showMessages(messages, [...warnings, ...notices], "warning");
    list.replaceChildren(...links.map(item));
  }, pause);
}

const download = (suffix) => () =>
  saving.start(async (signal) =>
    saveFile(await askAboutSheets("links", { ...choices(), suffix }, signal)),
  );

site.value = new URL("play/", location.href).href;
site.closest("label").hidden = IS_SITE;
site.oninput = () => showLinks(2 * TYPING_PAUSE);
reveal.onchange = split.onchange = () => showLinks();
byId("slips").onclick = download(".pdf");
byId("links-file").onclick = download(".csv");
byId("send").onclick = () => {
  reveal.checked &&= !form().options.no_key;
  byId("homework").showModal();
  showLinks();
};

onChange(["made"], () => {
  const isPlayable = work.made?.formats?.some(({ suffix }) => suffix === ".html");
  byId("send").hidden = byId("mark").hidden = !isPlayable;
});
