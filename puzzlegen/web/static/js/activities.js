// The choice of activity, grouped by what she wants to do, and the examples to start from.

import { byId, element } from "./dom.js";
import { takeExample } from "./reading.js";
import { catalogue, change, job, onChange, work } from "./work.js";

let drawing = Promise.resolve();

/** One at a time, which leaves the browser's few connections free for her previews. */
function draw(picture, name) {
  drawing = drawing.then(() => {
    if (picture.src) return undefined;
    picture.src = new URL(`../pictures/${name}.png`, import.meta.url);
    return new Promise((next) => (picture.onload = picture.onerror = next));
  });
}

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

function group([purpose, jobs]) {
  const names = element("span", { className: "hint" }, jobs.map(({ label }) => label).join(", "));
  const tiles = element(
    "div",
    { className: "tiles", role: "radiogroup", ariaLabel: purpose },
    ...jobs.map(tile),
  );
  const details = element(
    "details",
    { name: "purpose" },
    element("summary", {}, purpose, names),
    tiles,
  );
  details.ontoggle = () => {
    if (details.open) {
      for (const each of tiles.querySelectorAll("img")) draw(each, each.dataset.job);
    }
  };
  return details;
}

function exampleButton(example) {
  const onclick = () => {
    takeExample(example);
    byId("stage").focus();
  };
  return element("button", { onclick }, example.label);
}

export function showActivities() {
  const withJobs = (purpose) => [purpose, catalogue.jobs.filter((job) => job.purpose === purpose)];
  byId("jobs").append(
    ...catalogue.purposes
      .map(withJobs)
      .filter(([, x]) => x.length)
      .map(group),
  );
  for (const place of document.querySelectorAll(".examples")) {
    place.append(...catalogue.examples.map(exampleButton));
  }
  draw(byId("example"), "example");
}

onChange(["job"], () => {
  for (const input of byId("jobs").querySelectorAll("input")) {
    input.checked = input.value === work.job;
    if (input.checked) input.closest("details").open = true;
  }
  byId("summary").textContent = job().summary;
  byId("welcome").classList.toggle("for-text", job().needsText);
});
