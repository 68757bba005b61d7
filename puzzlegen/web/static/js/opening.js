// Opening a saved file or a backup. It joins her lists and classes, and replaces none of them.

import { byId } from "./dom.js";
import { acceptDrops, asOptionFile, blobOf, chooseFile } from "./files.js";
import { isBackup, restore } from "./library.js";
import { toast, toastWithUndo } from "./messages.js";
import { takeWordFile } from "./reading.js";
import { added, idsOf } from "./records.js";
import { commit } from "./store.js";
import { Latest, ask } from "./tasks.js";
import { blankList, brief, classWithId, levelOf, withOptions, work } from "./work.js";

const opening = new Latest(({ text }) => toast(text, { mustBeRead: true }));

/** One of her classes, if it has just these pupils. */
function classOf(pupils) {
  for (const classId of pupils.length ? idsOf("class") : []) {
    const own = classWithId(classId);
    const levelled = own.pupils.map((x) => ({ name: x.name, level: levelOf(x, own.groups) }));
    if (brief(levelled) === brief(pupils)) return { classId, ...own };
  }
  return { pupils };
}

/** The first release saved an option's picture as a PNG, which the site's Python can't read. */
async function withGreyPictures(options) {
  const converted = { ...options };
  for (const [option, value] of Object.entries(options)) {
    if (!value?.data?.startsWith(btoa("\x89PNG\r\n"))) continue;
    const file = new File([blobOf(value.data)], value.name, { type: "image/png" });
    converted[option] = await asOptionFile(file).catch(() => value);
  }
  return converted;
}

function openSaved(file) {
  opening.start(async (signal) => {
    const { form, saved, notices } = await ask(
      "open",
      { form: { job: work.job }, file },
      { signal },
    );
    const { options, pupils, ...fields } = form;
    const list = { ...blankList(), ...fields };
    Object.assign(list, withOptions(await withGreyPictures(options), list));
    commit(added(list, classOf(pupils), { saved, notices, isOpened: true }), { isJump: true });
    byId("library").close();
    toastWithUndo(`Opened “${file.name}”.`);
  });
}

async function contentOf({ name, data }) {
  try {
    return /\.json$/i.test(name) && JSON.parse(await blobOf(data).text());
  } catch {
    return undefined;
  }
}

async function take(file, otherwise) {
  const content = await contentOf(file);
  if (isBackup(content)) restore(content, file.name);
  else (content?.puzzles ? openSaved : otherwise)(file);
}

byId("open").onclick = byId("restore").onclick = () =>
  chooseFile((file) => take(file, openSaved), { accept: ".json", mayBeBackup: true });
acceptDrops(document.documentElement, byId("words"), (file) => take(file, takeWordFile));
