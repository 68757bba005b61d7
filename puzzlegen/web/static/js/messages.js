// Telling her things: beside what they are about, or at the foot of the window.

import { byId, element, icon } from "./dom.js";
import { undo } from "./store.js";
import { change, job, onChange, setOptions, valueOf, work } from "./work.js";

const TOAST_TIME = 12_000;
const PATIENCE = 700; // ms before a job shows its progress

let toastTimer, undoToast;

/** `tone` is "note", "warning" or "error". Each of the message's fixes is a button. */
export function message({ text, fixes = [] }, tone) {
  const buttons = fixes.filter(isUseful).map(({ name, value, label }) => {
    const onclick = () => setOptions({ [name]: value });
    return element("button", { className: "link", onclick }, `Use “${label}”`);
  });
  return element("p", { className: tone }, element("span", {}, text), ...buttons);
}

function isUseful({ name, value }) {
  const control = job().controls.find((each) => each.name === name);
  return control && value !== (valueOf(control) ?? control.default);
}

export function showMessages(place, messages, tone) {
  place.replaceChildren(...messages.map((each) => message(each, tone)));
}

/** One that must be read stays until she closes it. */
export function toast(text, { action, mustBeRead = false } = {}) {
  const close = () => byId("toast").replaceChildren();
  const act = () => {
    close();
    action.run();
  };
  clearTimeout(toastTimer);
  if (!mustBeRead) toastTimer = setTimeout(close, TOAST_TIME);
  byId("toast").replaceChildren(
    element(
      "div",
      { onfocusin: () => clearTimeout(toastTimer) },
      element("span", {}, text),
      action && element("button", { onclick: act }, action.label),
      element("button", { onclick: close, "aria-label": "Close this message" }, icon("close")),
    ),
  );
}

/** It is about her latest change, so it goes when she makes another. */
export function toastWithUndo(text) {
  toast(text, { action: { label: "Undo that", run: undo } });
  undoToast = byId("toast").firstChild;
}

onChange(["changed", "listId", "classId"], () => undoToast?.remove());

/** A change that replaces some of her work, and says so. */
export function changeWithUndo(fields, text) {
  const hadWork = ["entries", "passage", "pupils"].some((x) => x in fields && work[x].length);
  change(fields);
  if (hadWork) toastWithUndo(text);
}

/** The progress of a job that is taking a while, and the button that cancels it. */
export function progressIn(place, onCancel) {
  const [label, bar] = [element("span"), element("progress", { "aria-label": "Progress" })];
  let timer, doing;
  place.append(label, bar, element("button", { className: "small", onclick: onCancel }, "Cancel"));
  return {
    begin(text) {
      label.textContent = doing = text;
      bar.removeAttribute("value");
      timer ??= setTimeout(() => (place.hidden = false), PATIENCE);
    },
    show(done) {
      label.textContent = done === null ? "Waiting for a turn…" : doing;
      bar.value = done ?? 0;
    },
    end() {
      timer = clearTimeout(timer);
      place.hidden = true;
    },
  };
}
