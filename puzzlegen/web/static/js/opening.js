// Opening a saved file or a backup. It joins her lists and classes, and replaces none of them.

import { byId } from "./dom.js";
import { acceptDrops, blobOf, chooseFile } from "./files.js";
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

function openSaved(file) {
  opening.start(async (signal) => {
    const { form, saved, notices } = await ask(
      "open",
      { form: { job: work.job }, file },
      { signal },
    );
    const { options, pupils, ...fields } = form;
    const list = { ...blankList(), ...fields };
    Object.assign(list, withOptions(options, list));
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
