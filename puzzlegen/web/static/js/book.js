// Making a book: her choices, its pages to turn, and its two files.

import { byId, counted, element } from "./dom.js";
import { blobOf, saveAs } from "./files.js";
import { message, progressIn, showMessages } from "./messages.js";
import { Latest, ask } from "./tasks.js";
import { catalogue } from "./work.js";

const STORED = "puzzlegen book";
const TEXTS = ["title", "subtitle", "author"];

const part = (name) => byId(`book-${name}`);
const starter = () => catalogue.books.find(({ name }) => name === book.starter);

const making = new Latest(fail);
const progress = progressIn(part("making"), () => {
  making.cancel();
  progress.end();
});

let book = stored(); // her choices, and the kept puzzles
let made;
let pictures = {};
let page = 0; // the cover

function fail(problem) {
  progress.end();
  showMessages(part("messages"), [problem], "error");
  part("messages").scrollIntoView({ block: "nearest" });
}

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null;
  }
}

function choose(fields) {
  book = fields && { ...book, ...fields };
  try {
    sessionStorage.setItem(STORED, JSON.stringify(book));
  } catch {
    // A reload will then lose only which puzzles she has redone.
  }
}

/** Her own title stays when she chooses another sort of book, and so do that book's puzzles. */
function begin({ name, title, subtitle, themes, count }) {
  const own = (key, usual) => (book && book[key] !== starter()[key] ? book[key] : usual);
  const seed = book?.seed ?? 1 + Math.floor(Math.random() * 999_999);
  const texts = { title: own("title", title), subtitle: own("subtitle", subtitle) };
  choose({ author: book?.author ?? "", ...texts, starter: name, themes, count, seed });
}

function edit(fields) {
  choose(fields);
  making.cancel();
  progress.end();
  part("stage").dataset.state = made ? "stale" : "empty";
  showButtons();
}

function starterTile(offered) {
  const onchange = () => {
    begin(offered);
    edit({});
    showChoices();
  };
  const checked = offered.name === book.starter;
  return element(
    "label",
    {},
    element("input", { type: "radio", name: "starter", value: offered.name, checked, onchange }),
    element("b", {}, offered.label),
    element("span", { className: "hint" }, offered.summary),
  );
}

function themeTick({ name, title }) {
  const value = `list:${name}`;
  const onchange = ({ target }) => {
    const others = book.themes.filter((theme) => theme !== value);
    edit({ themes: target.checked ? [...others, value] : others });
  };
  const checked = book.themes.includes(value);
  return element("label", {}, element("input", { type: "checkbox", checked, onchange }), title);
}

function showChoices() {
  const { needsPictures, step, most } = starter();
  const suits = (list) => list.category === "Themes" && (list.hasPictures || !needsPictures);
  const lists = catalogue.lists.filter(suits).toSorted((a, b) => a.title.localeCompare(b.title));
  part("themes").replaceChildren(...lists.map(themeTick));
  for (const key of TEXTS) part(key).value = book[key];
  Object.assign(part("count"), { min: step, step, max: most, value: book.count });
  showButtons();
}

function showButtons() {
  const isReady = part("stage").dataset.state === "ready";
  part("theme-count").textContent = counted(book.themes.length, "theme");
  part("make").textContent = made ? "Update the book" : "Make the book";
  part("interior").disabled = part("cover").disabled = !isReady;
  const onPage = isReady ? made.puzzles.filter(({ pages }) => pages.includes(page)) : [];
  part("redo").replaceChildren(
    ...onPage.map(({ number }) => {
      const onclick = () => make([number]);
      return element("button", { className: "small", onclick }, `Redo puzzle ${number}`);
    }),
  );
}

function turnTo(number) {
  if (!made) return;
  page = Math.max(0, Math.min(Math.trunc(number) || 0, made.pages.length));
  part("picture").src = `data:image/png;base64,${pictures[made.pages[page - 1] ?? "cover"]}`;
  part("picture").alt = page ? `Page ${page}` : "The cover";
  part("page").value = page || "";
  part("pages").textContent = `of ${made.pages.length}`;
  showButtons();
}

function make(redo = []) {
  if (!book.themes.length) {
    fail({ text: "Choose at least one theme." });
    return;
  }
  progress.begin(redo.length ? "Making it anew…" : "Making the book…");
  part("stage").scrollIntoView({ block: "nearest" });
  making.start(async (signal) => {
    const request = { ...book, redo, seen: Object.keys(pictures) };
    made = await ask("book", request, { signal, onProgress: progress.show });
    const all = { ...pictures, ...made.pictures };
    pictures = Object.fromEntries(["cover", ...made.pages].map((mark) => [mark, all[mark]]));
    choose({ kept: made.kept });
    progress.end();
    part("stage").dataset.state = "ready";
    part("messages").replaceChildren(
      ...made.report.map((text) => message({ text }, /^warning/i.test(text) ? "warning" : "note")),
      ...made.notices.map((notice) => message(notice, "warning")),
    );
    turnTo(page);
  });
}

for (const key of TEXTS) part(key).oninput = () => edit({ [key]: part(key).value });
for (const key of ["interior", "cover"]) {
  part(key).onclick = () => saveAs(made[key].name, blobOf(made[key].data));
}
part("count").oninput = () => edit({ count: part("count").valueAsNumber });
part("no-themes").onclick = () => {
  edit({ themes: [] });
  showChoices();
};
part("form").onsubmit = (event) => {
  event.preventDefault();
  make();
};
part("page").onchange = () => turnTo(part("page").valueAsNumber);
part("previous").onclick = () => turnTo(page - 1);
part("next").onclick = () => turnTo(page + 1);
part("stage").onkeydown = ({ key, target }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step && target !== part("page")) turnTo(page + step);
};
// The page's own Undo is for her sheets.
byId("book").onkeydown = (event) => event.stopPropagation();
byId("forget").addEventListener("click", () => {
  made = undefined;
  choose(null);
  part("stage").dataset.state = "empty";
  part("messages").replaceChildren();
});
byId("open-book").onclick = () => {
  if (!book) begin(catalogue.books[0]);
  part("starters").replaceChildren(...catalogue.books.map(starterTile));
  showChoices();
  byId("book").showModal();
  if (book.kept && !made) make();
};
