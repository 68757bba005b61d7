// Files coming in, and going out.

import { element } from "./dom.js";
import { toast } from "./messages.js";
import { catalogue } from "./work.js";

const PICTURE_SIDE = 256; // pixels
const BACKUP_LIMIT = 200e6;

/** A file or typed text, as a task takes it. */
export function upload(name, content) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content]));
  });
}

const asUpload = (file) => upload(file.name, file);

async function take(file, use, { mayBeBackup, prepare = asUpload } = {}) {
  const refuse = (why) => toast(`“${file.name}” ${why}`, { mustBeRead: true });
  const limit = mayBeBackup ? BACKUP_LIMIT : catalogue.limits.upload;
  if (file.size > limit) refuse(`is over the limit of ${limit / 1e6} MB. Choose a smaller file.`);
  else await prepare(file).then(use, () => refuse("can’t be read. Choose another file."));
}

export function chooseFile(use, settings = {}) {
  const input = element("input", { type: "file", accept: settings.accept ?? "" });
  input.onchange = () => input.files.length && take(input.files[0], use, settings);
  input.click();
}

/** On white, and no larger than `side`. The browser does it, since the site has no Pillow. */
async function drawn(file, side) {
  const image = await createImageBitmap(file);
  const scale = Math.min(side / Math.max(image.width, image.height), 1);
  const [width, height] = [image.width, image.height].map((x) =>
    Math.max(Math.round(x * scale), 1),
  );
  const pen = element("canvas", { width, height }).getContext("2d");
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}

/** A word's picture, as a JPEG, which a PDF can embed as it is. */
export function choosePicture(use) {
  const prepare = async (file) =>
    (await drawn(file, PICTURE_SIDE)).canvas.toDataURL("image/jpeg", 0.85);
  chooseFile(use, { accept: "image/*", prepare });
}

/** An option's file. A picture goes as a PGM: its size, and then a byte of grey for each pixel. */
export async function asOptionFile(file) {
  if (!file.type.startsWith("image/")) return asUpload(file);
  const pen = await drawn(file, 2 * PICTURE_SIDE);
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const grey = (at) => 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
  const greys = Uint8ClampedArray.from({ length: width * height }, (_, at) => grey(4 * at));
  return upload(file.name, new Blob([`P5 ${width} ${height} 255\n`, greys]));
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

export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
