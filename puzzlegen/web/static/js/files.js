// Files coming in, and going out.

import { element } from "./dom.js";
import { toast } from "./messages.js";
import { catalogue } from "./work.js";

/** A file or typed text, as the server takes it. */
export function upload(name, content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content]));
  });
}

async function take(file, use) {
  const refuse = (why) => toast(`“${file.name}” ${why}`, { mustBeRead: true });
  const limit = catalogue.limits.upload;
  if (file.size > limit) refuse(`is over the limit of ${limit / 1e6} MB. Choose a smaller file.`);
  else await upload(file.name, file).then(use, () => refuse("can’t be read. Choose it again."));
}

export function chooseFile(use, accept = "") {
  const input = element("input", { type: "file", accept });
  input.onchange = () => input.files.length && take(input.files[0], use);
  input.click();
}

/** A file that is dropped in `zone` goes to `use`. `glowing` shows where it will land. */
export function acceptDrops(zone, glowing, use) {
  const on = (name, then) =>
    zone.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      glowing.classList.toggle("dropping", name === "dragover");
      then?.(event.dataTransfer.files[0]);
    });
  on("dragover");
  on("dragleave");
  on("drop", (file) => file && take(file, use));
}

export function blobOf(base64, type = "application/octet-stream") {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type });
}

export function saveAs({ name, data }) {
  const href = URL.createObjectURL(blobOf(data));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
