// Asks who is playing, even after a reload: the tablet may have changed hands.

import { make } from "./dom.js";
import { say, sheet } from "./sheet.js";

export function askWhoIsPlaying(suggested, begin) {
  const field = make("input", { value: suggested, maxlength: 80, autocomplete: "off" });
  const go = () => {
    const pupil = field.value.normalize("NFC").trim().replace(/\s+/g, " ");
    if (!pupil) return field.focus();
    begin(pupil);
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    go();
  });
  const card = make(
    "section.welcome",
    {},
    make("h1", {}, sheet.title),
    make("h2", {}, say("who")),
    make("label.pupil", {}, say("name"), field),
    make("p.hint", {}, say("same_name")),
    make("button.primary", { onclick: go }, say("start")),
  );
  document.body.replaceChildren(make("main.alone", {}, card));
  if (parent === window && !suggested) field.focus();
}
