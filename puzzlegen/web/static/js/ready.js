// The picker of ready lists.

import { byId, counted, element } from "./dom.js";
import { takeReadyList } from "./reading.js";
import { catalogue, job } from "./work.js";

const WORDS_SHOWN = 8;

const [dialog, search] = [byId("ready"), byId("ready-search")];

function item(list) {
  const onclick = () => {
    dialog.close();
    takeReadyList(list);
  };
  const about = [
    counted(list.size, list.isText ? "line" : "word"),
    list.audience,
    list.hasPictures && "pictures",
  ];
  return element(
    "button",
    { onclick },
    element("span", {}, list.title),
    element("span", { className: "hint" }, about.filter(Boolean).join(" · ")),
    element("span", { className: "hint" }, list.words.slice(0, WORDS_SHOWN).join(", ")),
  );
}

function show() {
  const terms = search.value.toLowerCase().match(/\S+/g) ?? [];
  const matches = ({ name, title, category, audience, words }) => {
    const about = `${name} ${title} ${category} ${audience}`.toLowerCase();
    return terms.every(
      (term) => about.includes(term) || words.some((x) => x.toLowerCase().startsWith(term)),
    );
  };
  const found = catalogue.lists.filter((list) => list.isText === job().needsText && matches(list));
  const sections = [...Map.groupBy(found, ({ category }) => category)].flatMap(
    ([category, lists]) => [
      element("h3", {}, category),
      element("div", { className: "ready-lists" }, ...lists.map(item)),
    ],
  );
  byId("ready-found").replaceChildren(...sections);
  byId("ready-count").textContent = found.length
    ? counted(found.length, "list")
    : "No list matches.";
}

search.oninput = show;
byId("choose-ready").onclick = () => {
  show();
  dialog.showModal();
};
