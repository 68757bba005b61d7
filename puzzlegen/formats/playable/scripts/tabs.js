// A tab for each activity, with how far it has got.

import { ARROWS, icon, make, unseen } from "./dom.js";
import { say } from "./sheet.js";

export function createTabs(activities, open) {
  const tabs = activities.map((activity, index) => {
    const tab = make("button", {
      role: "tab",
      id: `tab-${index}`,
      "aria-controls": `panel-${index}`,
      // A click from the keyboard has no count, and leaves the focus among the tabs.
      onclick: ({ detail }) => open(activity, { takesFocus: detail > 0 }),
      onkeydown({ key }) {
        const next = tabs[(index + (ARROWS[key]?.[0] ?? 0) + tabs.length) % tabs.length];
        if (next === tab) return;
        next.focus();
        next.click();
      },
    });
    activity.element.id = `panel-${index}`;
    activity.element.setAttribute("role", "tabpanel");
    activity.element.setAttribute("aria-labelledby", tab.id);
    tab.append(activity.title, make("small"));
    return tab;
  });
  const element = make("div.tabs", { role: "tablist" }, tabs);

  function show(current) {
    activities.forEach((activity, index) => {
      const tab = tabs[index];
      const isSolved = activity.tally().isSolved;
      const [name, key] = isSolved ? ["tick", "right"] : ["lock", "closed"];
      const isMarked = isSolved || !activity.isOpen();
      tab.lastChild.replaceChildren(...(isMarked ? [icon(name), unseen(say(key))] : []));
      if (activity === current && tab.getAttribute("aria-selected") !== "true") {
        element.scrollLeft = tab.offsetLeft - (element.clientWidth - tab.offsetWidth) / 2;
      }
      tab.setAttribute("aria-selected", activity === current);
      tab.tabIndex = activity === current ? 0 : -1;
    });
  }
  return { element, show };
}
