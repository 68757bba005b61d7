// The choice of activity, and the examples to start from.

import { byId, element } from "./dom.js";
import { changeWithUndo } from "./messages.js";
import { catalogue, change, job, onChange, withSource, work } from "./work.js";

function tile({ name, label }) {
  const onchange = () => change({ job: name });
  return element(
    "label",
    {},
    element("input", { type: "radio", name: "job", value: name, onchange }),
    element("img", { alt: "", width: 240, height: 180, "data-job": name }),
    element("span", {}, label),
  );
}

function example({ label, title, text, lang }) {
  const onclick = () => {
    const changes = { text: text.trim(), ...withSource("text", { title, lang }) };
    changeWithUndo(changes, "Loaded the example.");
    byId("stage").focus();
  };
  return element("button", { onclick }, label);
}

export function showActivities() {
  byId("jobs").append(...catalogue.jobs.map(tile));
  for (const place of document.querySelectorAll(".examples")) {
    place.append(...catalogue.examples.map(example));
  }
}

/** One at a time, which leaves the browser's few connections free for her previews. */
export async function loadPictures() {
  for (const picture of byId("jobs").querySelectorAll("img")) {
    picture.src = `pictures/${picture.dataset.job}.png`;
    await new Promise((next) => (picture.onload = picture.onerror = next));
  }
}

onChange(["job"], () => {
  for (const input of byId("jobs").querySelectorAll("input")) {
    input.checked = input.value === work.job;
  }
  byId("summary").textContent = job().summary;
});
