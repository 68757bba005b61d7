// A line to type on, and a choice of options: what the game in form.js is played with.
// Each has a `control`, and can be told to show(value, isFixed) and to listen(to changes).

import { iconButton, keepingFocus, make } from "./dom.js";
import { say, sheet } from "./sheet.js";
import { sayAloud } from "./speech.js";

const GLIMPSE_TIME = 2000;

let choices = 0;

export function lineOf({ seal, start, heard }) {
  const input = make("input.line", {
    placeholder: start,
    maxlength: 120,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "next",
    lang: sheet.lang,
  });
  const glimpse = make("span.glimpse", { lang: sheet.lang, "aria-live": "polite" });
  const hide = () => (glimpse.textContent = "");
  let timer;

  // With no voice, it is look, cover and write.
  function hear() {
    const [word, spoken] = heard;
    sayAloud(spoken, () => {
      glimpse.textContent = word;
      clearTimeout(timer);
      timer = setTimeout(hide, GLIMPSE_TIME);
    });
    input.focus();
  }
  input.addEventListener("input", hide);
  const speaker = heard && keepingFocus(iconButton("speaker", say("hear"), hear));
  return {
    seal,
    input,
    hear: heard && hear,
    control: heard ? make("div.hearing", {}, speaker, input, glimpse) : input,
    spell: String,
    focus: () => input.focus({ preventScroll: true }),
    listen: (write) => input.addEventListener("input", () => write(input.value)),
    show(value, isFixed) {
      if (input.value !== value) input.value = value;
      input.readOnly = isFixed;
    },
  };
}

export function choiceOf({ seal, options }) {
  const name = `choice-${choices++}`;
  const radios = options.map((_, value) => make("input", { type: "radio", name, value }));
  const labels = options.map((text, index) => make("label", {}, radios[index], text));
  const control = make("div.options", { role: "radiogroup" }, labels);
  return {
    seal,
    control,
    spell: (value) => options[value] ?? "",
    focus: () =>
      (radios.find(({ checked }) => checked) ?? radios[0]).focus({ preventScroll: true }),
    listen: (write) => control.addEventListener("change", ({ target }) => write(target.value)),
    show(value, isFixed) {
      for (const radio of radios) {
        radio.checked = radio.value === value;
        radio.disabled = isFixed && !radio.checked;
        radio.parentNode.classList.toggle("chosen", radio.checked);
      }
    },
  };
}
