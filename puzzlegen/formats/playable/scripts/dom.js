// Builds elements. A string always becomes a text node, never markup.

import { say } from "./sheet.js";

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
  const svg = document.getElementById("icons").content.getElementById(name).cloneNode(true);
  svg.removeAttribute("id");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

export function iconButton(name, label, onclick) {
  return make("button.icon", { "aria-label": label, title: label, onclick }, icon(name));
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
