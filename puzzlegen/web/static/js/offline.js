// The site, kept on this computer: offline use, installing it, and moving to a new version.

import { byId } from "./dom.js";
import { toast } from "./messages.js";
import { onChange, work } from "./work.js";

const IDLE_TIME = 10_000; // ms

let hasBegun = false;

function offerUpdate(worker) {
  const run = () => worker.postMessage("take over");
  toast("A new version is ready. Your work will be kept.", {
    action: { label: "Use it now", run },
    mustBeRead: true,
  });
}

/** It fetches the whole site, so it waits until her first sheet is out of the way. */
async function keepOffline() {
  if (hasBegun) return;
  hasBegun = true;
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offerIfWaiting = () => {
    if (registration.waiting && workers.controller) offerUpdate(registration.waiting);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.onupdatefound = watch;
  watch();
  offerIfWaiting();
  await workers.ready;
  byId("offline").hidden = false;
}

// Plain HTTP has no service workers, except on this computer's own address.
if (navigator.serviceWorker) {
  let isControlled = Boolean(navigator.serviceWorker.controller);
  // The old version's files have gone, so every tab moves on together.
  navigator.serviceWorker.oncontrollerchange = () => {
    if (isControlled) location.reload();
    isControlled = true;
  };
  if (isControlled) keepOffline();
  onChange(["made"], () => work.made && keepOffline());
  addEventListener("engineready", () => setTimeout(keepOffline, IDLE_TIME));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  byId("install").hidden = false;
  byId("install").onclick = () => {
    byId("install").hidden = true;
    event.prompt();
  };
});
