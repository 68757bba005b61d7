// Opening a saved file, in place of the work that is on the page.

import { byId } from "./dom.js";
import { acceptDrops, chooseFile } from "./files.js";
import { changeWithUndo, toast } from "./messages.js";
import { Latest, ask } from "./server.js";
import { asText, takeWordFile } from "./words.js";
import { blankWork, recipe, withOptions, work } from "./work.js";

const opening = new Latest(({ text }) => toast(text, { mustBeRead: true }));

function open(file) {
  opening.start(async (signal) => {
    const { form, saved, notices } = await ask("open", { form: { job: work.job }, file }, { signal });
    const { options, ...lists } = form;
    const opened = { ...blankWork(), ...lists, text: asText(form.entries) };
    Object.assign(opened, withOptions(options, opened));
    const made = { recipe: recipe(opened), entries: form.entries, saved, notices, isOpened: true };
    changeWithUndo({ ...opened, made }, `Opened “${file.name}”.`);
  });
}

const isSaved = ({ name, data }) => /\.json$/i.test(name) && atob(data).includes('"puzzles"');

byId("open").onclick = () => chooseFile(open, ".json");
acceptDrops(document.documentElement, byId("words"), (file) =>
  isSaved(file) ? open(file) : takeWordFile(file),
);
