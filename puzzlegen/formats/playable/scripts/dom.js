// Builds elements. A string always becomes a text node, never markup.

import { say, sheet } from "./sheet.js";

const DOUBLE_TAP_TIME = 700;
const ICONS = document.getElementById("icons").content;

export const isTouchScreen = matchMedia("(pointer: coarse)").matches;

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// As in make("p.note", { lang: "fr", onclick }, "text"). An empty child is left out.
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  const svg = ICONS.getElementById(name).cloneNode(true);
  svg.removeAttribute("id");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

export function iconButton(name, label, onclick) {
  return make("button.icon", { "aria-label": label, title: label, onclick }, icon(name));
}

// Its text alternative can't name it: that would be the answer. A link has no drawings, and leaves
// an emoji to the device.
export function pictureOf(source) {
  if (!source) return "";
  const alt = say("picture");
  if (source.startsWith("data:image/jpeg;")) return make("img.picture", { src: source, alt });
  const path = sheet.drawings?.[source];
  const drawing = path ? icon("drawing") : make("span", { "aria-hidden": true }, [...source][0]);
  if (path) drawing.firstChild.setAttribute("d", path);
  return make("span.picture", { role: "img", "aria-label": alt }, drawing);
}

// A question that takes the button's place. A double tap can't answer it: "yes" wakes up late.
export function askingFirst(button, question, action) {
  const yes = make("button", { onclick: action }, say("yes"));
  const no = make("button.primary", { onclick: () => swap(box, button, button) }, say("no"));
  const box = make("div.asking", { role: "group", "aria-label": question }, question);
  const swap = (old, fresh, focused) => {
    old.replaceWith(fresh);
    focused.focus({ preventScroll: true });
  };
  box.append(make("div.buttons", {}, no, yes));
  button.onclick = () => {
    yes.disabled = true;
    setTimeout(() => (yes.disabled = false), DOUBLE_TAP_TIME);
    swap(button, box, no);
  };
  return button;
}

export function unseen(text) {
  return make("span.unseen", {}, text);
}

export function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, Boolean(isOn));
}

// A press inside the element leaves the focus where it is, so a phone's keyboard stays open.
export function keepingFocus(element) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

// Shows "right", "wrong", "revealed" or nothing, by its shape as well as its colour.
export function showVerdict(mark, verdict) {
  if (mark.dataset.verdict === verdict) return;
  const name = { right: "tick", wrong: "cross", revealed: "eye" }[verdict];
  mark.dataset.verdict = verdict;
  mark.replaceChildren(...(name ? [icon(name), unseen(say(verdict))] : []));
}
