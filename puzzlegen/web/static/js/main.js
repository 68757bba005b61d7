// Starting the page. Each panel's module wires itself up, and follows work.js.

import { loadPictures, showActivities } from "./activities.js";
import "./controls.js";
import "./delivery.js";
import { byId, icon } from "./dom.js";
import { changeWithUndo, toast } from "./messages.js";
import "./opening.js";
import { recall } from "./storage.js";
import { blankWork, catalogue, change, jobNamed } from "./work.js";

function warnThatNothingIsKept() {
  if (byId("keeping").hidden) return;
  byId("keeping").hidden = true;
  toast("This browser is not keeping your work. Use Save before you leave.", { mustBeRead: true });
}

for (const button of document.querySelectorAll("[data-icon]")) {
  button.prepend(icon(button.dataset.icon));
}

const [kept, offered] = await Promise.all([
  recall(warnThatNothingIsKept),
  fetch("catalogue.json").then((response) => response.json()),
]);
Object.assign(catalogue, offered);
showActivities();

const blank = blankWork();
change({ ...blank, ...kept, job: jobNamed(kept.job)?.name ?? blank.job });
byId("forget").onclick = () => changeWithUndo(blankWork(), "Cleared all that this browser kept.");
document.querySelector("main").inert = false;
loadPictures();
