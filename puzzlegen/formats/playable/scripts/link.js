// Starts the player of links. links.py gives the format and the limits.
// Anyone can write a link, so what it holds only ever becomes text, numbers or a JPEG.

import { make } from "./dom.js";
import { bytesOf, say } from "./sheet.js";
import { start } from "./shell.js";

const FORMAT = "1";
const MOST_BYTES = 2_000_000;
const MOST_WITHOUT_PICTURES = 200_000;

async function unpack(data) {
  const packed = new Blob([bytesOf(data.replaceAll("-", "+").replaceAll("_", "/"))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces = [];
  let size = 0;
  for (let piece; (piece = (await reader.read()).value); pieces.push(piece)) {
    if ((size += piece.length) > MOST_BYTES) throw new RangeError("too large");
  }
  const unpacked = JSON.parse(await new Blob(pieces).text());
  const plain = JSON.stringify(unpacked, (key, value) => (key === "picture" ? "" : value));
  if (plain.length > MOST_WITHOUT_PICTURES) throw new RangeError("too large");
  return unpacked;
}

function refuse(why) {
  const card = make("section.result", {}, make("h1", {}, "puzzlegen"), make("p", {}, say(why)));
  document.body.replaceChildren(make("main.alone", { role: "alert" }, card));
}

async function openLink() {
  const [, format, data] = /^#(\d+)\.(?:([\w-]+)\.end)?/.exec(location.hash) ?? [];
  if (format && format !== FORMAT) return refuse("link_is_newer");
  if (!data) return refuse("link_is_cut");
  if (!window.DecompressionStream) return refuse("browser_is_old");
  try {
    start(await unpack(data));
  } catch {
    refuse("link_is_cut");
  }
}

addEventListener("hashchange", () => location.reload());
openLink();
