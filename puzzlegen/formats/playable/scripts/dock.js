// The bar at the foot of the screen: the current clue, the extra letters and the buttons.

import { icon, iconButton, keepingFocus, make, pictureOf } from "./dom.js";
import { say, sheet } from "./sheet.js";

const NOTICE_TIME = 4000;

const notice = make("p.notice", { role: "status" });
const voice = make("p.unseen", { "aria-live": "polite" });
let noticeTimer;

export function tell(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_TIME);
}

// For screen readers alone.
export function announce(text) {
  voice.textContent = text;
}

export function createDock(actions) {
  const tool = (selector, name, key, onclick) =>
    make(selector, { onclick }, name && icon(name), say(key));
  const choice = (what) =>
    tool("button", "", `reveal_${what}`, () => {
      if (menu.contains(document.activeElement)) reveal.focus();
      actions.reveal(what);
    });
  const [letter, word] = [choice("letter"), choice("word")];
  const menu = make("div.menu", {}, letter, word);
  const check = tool("button.primary", "tick", "check", actions.check);
  const reveal = tool("button", "eye", "reveal", () => openMenu(menu.hidden));
  const prompt = make("p.prompt");
  const controls = make("div.controls");
  const element = make(
    "section.dock",
    { "aria-label": say("tools") },
    notice,
    voice,
    make(
      "div.cue",
      {},
      iconButton("left", say("previous"), () => actions.step(-1)),
      prompt,
      iconButton("right", say("next"), () => actions.step(1)),
    ),
    controls,
    make(
      "div.tools",
      {},
      check,
      sheet.canReveal && make("div.revealing", {}, reveal, menu),
      tool("button", "flag", "finish", actions.finish),
    ),
  );

  function openMenu(isOpen) {
    menu.hidden = !isOpen;
    reveal.setAttribute("aria-expanded", isOpen);
  }
  openMenu(false);
  addEventListener("click", ({ target }) => reveal.contains(target) || openMenu(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && openMenu(false));

  // A tab that is closed has no game.
  function show(game) {
    const { label, clue, picture } = game?.prompt() ?? {};
    const own = game?.controls ?? "";
    prompt.replaceChildren(make("b", {}, label), " ", pictureOf(picture), clue ?? "");
    if (controls.firstChild !== own) controls.replaceChildren(own);
    prompt.parentNode.hidden = !game;
    check.hidden = !game?.check;
    letter.hidden = !game?.reveal.letter;
  }
  return { element: keepingFocus(element), show };
}
