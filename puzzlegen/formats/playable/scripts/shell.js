// The page around the games. `players` has each kind's play function, by its folder.

import { createActivity } from "./activity.js";
import { createDock, tell } from "./dock.js";
import { isTouchScreen, make } from "./dom.js";
import { resultCard } from "./result.js";
import { sheet } from "./sheet.js";
import { keepInSight, pin } from "./sight.js";
import { recall, remember } from "./storage.js";
import { createTabs } from "./tabs.js";

export function start(players) {
  const activities = sheet.activities.map((about) =>
    createActivity(about, players[about.player], { refresh, answered, solved }),
  );
  const tabs = activities.length > 1 && createTabs(activities, open);
  const dock = createDock({
    step: (by) => current.game.step(by),
    check() {
      answered();
      current.check();
    },
    reveal: (what) => current.reveal(what),
    finish,
  });
  const count = make("span.count");
  const bar = make("span");
  const result = make("div");
  let current;

  function refresh() {
    const { filled, total } = current.tally();
    count.textContent = `${filled} / ${total}`;
    bar.style.width = `${(100 * filled) / total}%`;
    dock.show(current.game);
    if (tabs) tabs.show(current);
  }

  function open(activity, { takesFocus = true } = {}) {
    current = activity;
    for (const each of activities) each.element.hidden = each !== current;
    remember(`${sheet.id}-tab`, activities.indexOf(current));
    result.replaceChildren();
    tell("");
    refresh();
    if (takesFocus && !isTouchScreen) current.game.focus();
  }

  // The result on show is now out of date.
  function answered() {
    result.replaceChildren();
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
    for (const activity of activities) activity.noteScoreSeen();
    tell("");
    result.replaceChildren(resultCard(activities, current, { close, restart, open }));
    result.firstChild.focus({ preventScroll: true });
    scrollTo(0, 0);
    keepInSight(result);
  }

  const names = make(
    "div",
    {},
    make("h1", {}, sheet.title),
    sheet.name && make("p", {}, sheet.name),
  );
  const foot = [sheet.footer, sheet.code].filter(Boolean).map((text) => make("p", {}, text));
  document.body.append(
    make("header", {}, names, make("div.progress", {}, count, make("div.bar", {}, bar))),
    make("main", {}, tabs.element, result, ...activities.map(({ element }) => element)),
    make("footer", {}, foot),
    dock.element,
  );
  // A letter that is typed outside any field is meant for the puzzle, unless it has just ended.
  addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
    const isLetter = /^(\p{L}|Dead)$/u.test(key) && !ctrlKey && !metaKey;
    if (isLetter && !target.closest("input, .result")) current.game.focus();
  });
  pin(dock.element);
  open(activities[recall(`${sheet.id}-tab`)] ?? activities[0], { takesFocus: parent === window });
}
