// The result, to show or send to the teacher.

import { tell } from "./dock.js";
import { askingFirst, icon, make } from "./dom.js";
import { helpTaken, reportOf } from "./report.js";
import { say, sheet } from "./sheet.js";

// A frame is often refused the clipboard. If the older way fails too, the text stays selected.
async function copy(text, spare) {
  spare.value = text;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    spare.hidden = false;
    spare.select();
    if (!document.execCommand("copy")) return;
  }
  tell(say("copied"));
}

function share(text, spare) {
  navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy(text, spare));
}

function saveAs(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  make("a", {
    href,
    download: `${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80)}.txt`,
  }).click();
}

function rowOf(activity) {
  const { score, total, help } = activity.tally();
  const title = make("span", {}, activity.title, make("small", {}, helpTaken(help)));
  return make("li", {}, title, make("b", {}, `${score} / ${total}`));
}

export function resultCard(pupil, activities, current, { close, restart, open }) {
  const { isSolved, score, total } = current.tally();
  const isEarned = isSolved && score > 0;
  const stars = 1 + Math.floor((2 * score) / total);
  const secret = isSolved && current.secret();
  const after = activities.indexOf(current) + 1;
  const others = [...activities.slice(after), ...activities.slice(0, after - 1)];
  const next = isSolved && others.find((other) => !other.tally().isSolved);
  const spare = make("textarea", {
    hidden: "",
    readonly: "",
    rows: 4,
    "aria-label": say("result"),
  });
  const sending = (selector, key, send, where) =>
    make(selector, { onclick: () => send(reportOf(pupil, activities), where) }, say(key));
  const again = make("button.quiet", {}, say("start_again"));
  return make(
    "section.result",
    { tabindex: -1, "aria-label": say("result") },
    isEarned && make("div.stars", {}, Array(stars).fill("star").map(icon)),
    make("h2", {}, say(isEarned ? "well_done" : "result")),
    secret && make("p.secret", { lang: sheet.lang }, secret),
    make("p.pupil", {}, pupil),
    make("ul", {}, activities.map(rowOf)),
    make("p.hint", {}, say("show_teacher")),
    spare,
    make(
      "div.buttons",
      {},
      sending(next ? "button" : "button.primary", "copy", copy, spare),
      navigator.share && sending("button", "share", share, spare),
      sending("button", "save", saveAs, `${pupil} ${sheet.title}`),
    ),
    make(
      "div.buttons",
      {},
      next && make("button.primary", { onclick: () => open(next) }, next.title, icon("arrow")),
      make("button", { onclick: close }, say("back")),
      current.isOpen() && askingFirst(again, say("sure"), restart),
    ),
  );
}
