// The page around the games.

import { createActivity } from "./activity.js";
import { createDock, tell } from "./dock.js";
import { isTouchScreen, make } from "./dom.js";
import { resultCard } from "./result.js";
import { say, sheet } from "./sheet.js";
import { keepInSight, pin } from "./sight.js";
import { storeOf, warning } from "./storage.js";
import { createTabs } from "./tabs.js";
import { askWhoIsPlaying } from "./welcome.js";

const LOOKS = ["lowercase", "large-print"];

export function start(data) {
  Object.assign(sheet, data);
  document.title = sheet.title;
  document.documentElement.lang = sheet.speaks;
  document.documentElement.classList.add(...LOOKS.filter((look) => sheet.looks.includes(look)));

  const dock = createDock({
    step: (by) => current.game.step(by),
    check() {
      answered();
      current.check();
    },
    reveal: (what) => current.isOpen() && current.reveal(what),
    finish,
  });
  const [count, bar, result] = [make("span.count"), make("span"), make("div")];
  const progress = make("div.progress", {}, count, make("div.bar", {}, bar));
  const events = { refresh, answered, solved, reopen: () => open(current) };
  const activitiesIn = (own) => sheet.activities.map((x) => createActivity(x, own, events));
  let pupil, store, activities, tabs, current;

  function refresh() {
    const { filled, total } = current.tally();
    count.textContent = say("answered", { filled, total });
    bar.style.width = `${(100 * filled) / total}%`;
    dock.show(current.isOpen() ? current.game : null);
    if (tabs) tabs.show(current);
  }

  function open(activity, { takesFocus = true } = {}) {
    current = activity;
    for (const each of activities) each.show(each === current);
    store.remember("tab", activities.indexOf(current));
    answered();
    tell("");
    refresh();
    if (takesFocus && !isTouchScreen) current.game.focus();
  }

  // The result on show is now out of date.
  function answered() {
    result.replaceChildren();
    progress.classList.remove("spent");
  }

  function solved() {
    current.game.check?.();
    finish();
  }

  function finish() {
    const close = () => open(current);
    const restart = () => {
      current.restart();
      close();
    };
    current.noteScoreSeen();
    tell("");
    progress.classList.add("spent"); // it would be taken for the score
    result.replaceChildren(resultCard(pupil, activities, current, { close, restart, open }));
    result.firstChild.focus({ preventScroll: true });
    scrollTo(0, 0);
    keepInSight(result);
  }

  function begin(name) {
    [pupil, store] = [name, storeOf(name)];
    activities = activitiesIn(store);
    tabs = activities.length > 1 && createTabs(activities, open);
    const leave = make(
      "button.quiet",
      { onclick: () => askWhoIsPlaying("", begin) },
      say("not_you"),
    );
    const names = make("div", {}, make("h1", {}, sheet.title), make("p", {}, pupil, leave));
    const foot = [sheet.footer, sheet.code].filter(Boolean).map((text) => make("p", {}, text));
    const panels = activities.map(({ element }) => element);
    document.body.replaceChildren(
      make("header", {}, names, progress),
      make("main", {}, warning, tabs.element, result, panels),
      make("footer", {}, foot),
      dock.element,
    );
    open(activities[store.recall("tab")] ?? activities[0], { takesFocus: parent === window });
  }

  // A sheet that can't be built fails now, before anyone is asked for a name.
  activitiesIn(storeOf(""))[0].show(true);
  // A letter that is typed outside any field is meant for the puzzle, unless it has just ended.
  addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
    const isLetter = /^(\p{L}|Dead)$/u.test(key) && !ctrlKey && !metaKey;
    if (isLetter && !target.closest("input, .result")) current?.game.focus();
  });
  pin(dock.element);
  askWhoIsPlaying(sheet.name, begin);
}
