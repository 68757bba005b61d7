// The result, to show or copy to the teacher.

import { tell } from "./dock.js";
import { icon, make } from "./dom.js";
import { say, sheet } from "./sheet.js";
import { recall, remember } from "./storage.js";

const HELP = {
  checks: "checks",
  letter: "letters_revealed",
  word: "words_revealed",
  restarts: "restarts",
};

let ownName = recall(sheet.id) ?? "";

function rowOf(activity) {
  const { score, total, help } = activity.tally();
  const used = Object.keys(HELP).filter((what) => help[what]);
  return {
    title: activity.title,
    score: `${score} / ${total}`,
    help: used.map((what) => `${say(HELP[what])}: ${help[what]}`).join(", ") || say("no_help"),
  };
}

function nameLine() {
  if (sheet.name) return make("p.pupil", {}, sheet.name);
  const oninput = ({ target }) => remember(sheet.id, (ownName = target.value));
  const field = make("input", { value: ownName, maxlength: 80, autocomplete: "name", oninput });
  return make("label.pupil", {}, say("name"), field);
}

// A frame is often refused the clipboard. If the older way fails too, the text stays selected.
async function copy(rows, spare) {
  const name = `${say("name")}: ${[sheet.name || ownName, sheet.code].filter(Boolean).join(", ")}`;
  const lines = rows.map(({ title, score, help }) => `${title}: ${score} (${help})`);
  spare.value = [sheet.title, name, ...lines].join("\n");
  try {
    await navigator.clipboard.writeText(spare.value);
  } catch {
    spare.hidden = false;
    spare.select();
    if (!document.execCommand("copy")) return;
  }
  tell(say("copied"));
}

function restartButton(restart) {
  const button = make("button.quiet", {}, say("start_again"));
  button.onclick = () => {
    button.textContent = say("sure");
    button.onclick = restart;
  };
  return button;
}

export function resultCard(activities, current, { close, restart, open }) {
  const rows = activities.map(rowOf);
  const { isSolved, score, total } = current.tally();
  const stars = 1 + Math.floor((2 * score) / total);
  const secret = isSolved && current.game.secret?.();
  const after = activities.indexOf(current) + 1;
  const others = [...activities.slice(after), ...activities.slice(0, after - 1)];
  const next = isSolved && others.find((other) => !other.tally().isSolved);
  const spare = make("textarea", {
    hidden: "",
    readonly: "",
    rows: 4,
    "aria-label": say("result"),
  });
  const row = ({ title, score, help }) =>
    make("li", {}, make("span", {}, title, make("small", {}, help)), make("b", {}, score));
  return make(
    "section.result",
    { tabindex: -1, "aria-label": say("result") },
    isSolved && make("div.stars", {}, Array(stars).fill("star").map(icon)),
    make("h2", {}, say(isSolved ? "well_done" : "result")),
    secret && make("p.secret", { lang: sheet.lang }, secret),
    nameLine(),
    make("ul", {}, rows.map(row)),
    make("p.hint", {}, say("show_teacher")),
    spare,
    make(
      "div.buttons",
      {},
      next && make("button.primary", { onclick: () => open(next) }, next.title, icon("arrow")),
      make(next ? "button" : "button.primary", { onclick: () => copy(rows, spare) }, say("copy")),
      make("button", { onclick: close }, say("back")),
      restartButton(restart),
    ),
  );
}
