// Starting the page. Each panel's module wires itself up, and follows work.js.

import { showActivities } from "./activities.js";
import "./book.js";
import "./controls.js";
import "./delivery.js";
import { byId, icon } from "./dom.js";
import "./library.js";
import { toast } from "./messages.js";
import "./opening.js";
import "./ready.js";
import { upgraded } from "./records.js";
import "./results.js";
import { load } from "./store.js";
import { IS_SITE } from "./tasks.js";
import { catalogue, follow } from "./work.js";

function warnThatNothingIsKept() {
  if (byId("keeping").hidden) return;
  byId("keeping").hidden = true;
  toast("This browser is not keeping your work. Use Save before you leave.", { mustBeRead: true });
}

for (const button of document.querySelectorAll("[data-icon]")) {
  button.prepend(icon(button.dataset.icon));
}
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => button.closest("dialog").close();
}

const offered = await fetch(new URL("../catalogue.json", import.meta.url));
Object.assign(catalogue, await offered.json());
showActivities();
await load({ onChange: follow, onFailure: warnThatNothingIsKept, upgraded });
follow({ isJump: true });
document.querySelector("main").inert = false;
if (IS_SITE) await import("./offline.js");
