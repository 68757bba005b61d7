// A word bank, whose words are crossed off as they are used.

import { make, setClasses } from "./dom.js";
import { sheet } from "./sheet.js";

export function createBank({ heading, words }) {
  const items = words.map(({ text }) => make("li", {}, text));
  const list = make("ul", { lang: sheet.lang }, items);
  return {
    element: words.length > 0 && make("div.bank", {}, make("h2", {}, heading), list),
    crossOff(written) {
      words.forEach(({ letters }, i) => setClasses(items[i], { used: written.includes(letters) }));
    },
  };
}
