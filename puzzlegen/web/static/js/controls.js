// A control for each of the job's options, made from what the catalogue says of them.

import { element, icon, optionsOf, setValue } from "./dom.js";
import { asOptionFile, chooseFile } from "./files.js";
import { TYPING_PAUSE, job, onChange, setOptions, valueOf, work } from "./work.js";

const [OWN_FILE, OTHER] = ["own file", "other value"];

let shown = [];

// Each takes the control and a way to set its value, and gives its `input` and a way to `show` one.
const TYPES = {
  switch(control, set) {
    const input = element("input", { type: "checkbox", onchange: () => set(input.checked) });
    return { input, show: (value) => (input.checked = value) };
  },

  maybe(control, set) {
    const choices = [
      { value: "true", label: "Yes" },
      { value: "false", label: "No" },
    ];
    return TYPES.choice({ ...control, choices }, (value) => set(value && value === "true"));
  },

  choice({ choices, default: usual, unset }, set) {
    const all = usual === null ? [{ value: "", label: unset }, ...choices] : choices;
    const onchange = () => set(input.value || undefined);
    const input = element("select", { onchange }, ...optionsOf(all));
    return { input, show: (value) => setValue(input, String(value ?? "")) };
  },

  several({ choices }, set) {
    let ticked;
    const onchange = ({ target: { value, checked } }) =>
      set(checked ? [...ticked, value] : ticked.filter((each) => each !== value));
    const boxes = choices.map(({ value }) => element("input", { type: "checkbox", value }));
    const chips = boxes.map((box, at) => element("label", {}, box, choices[at].label));
    const input = element("div", { className: "chips", role: "group", onchange }, ...chips);
    const show = (values) => {
      // Until she chooses, they show what was chosen for her.
      const made = work.made?.kinds ?? [];
      ticked = values.length ? values : made.filter((x) => boxes.some(({ value }) => value === x));
      for (const box of boxes) box.checked = ticked.includes(box.value);
    };
    return { input, show };
  },

  /** A choice, or else a value of her own. */
  open(control, set) {
    const choices = [...control.choices, { value: OTHER, label: "Other…" }];
    const own = typed(control, set, "text", (text) => text);
    own.input.ariaLabel = `${control.label}: your own`;
    const { input, show } = TYPES.choice({ ...control, choices }, (value) => {
      own.input.hidden = value !== OTHER;
      if (own.input.hidden) set(value);
      else own.input.focus();
    });
    return {
      input,
      beside: own.input,
      show(value, how) {
        const isListed = !value || control.choices.some((choice) => choice.value === value);
        own.input.hidden = isListed && own.input !== document.activeElement;
        own.show(value, how);
        show(own.input.hidden ? value : OTHER);
      },
    };
  },

  group(control, set) {
    const { input, show } = TYPES.choice({ ...control, choices: [] }, set);
    return {
      input,
      show(value) {
        const groups = new Set([...work.entries.map(({ group }) => group), value].filter(Boolean));
        const choices = [...groups].map((group) => ({ value: group, label: group }));
        input.replaceChildren(input.firstChild, ...optionsOf(choices));
        input.closest(".field").hidden = !groups.size;
        show(value);
      },
    };
  },

  text: (control, set) => typed(control, set, "text", (text) => text),
  list: (control, set) => typed(control, set, "text", (text) => text.match(/[^\s,]+/g) ?? []),
  number: (control, set) => typed(control, set, "number", Number),

  file(control, set) {
    const { input, show } = TYPES.choice(control, set);
    const own = element("option", { value: OWN_FILE });
    const button = element(
      "button",
      { onclick: () => chooseFile(set, { prepare: asOptionFile }) },
      icon("upload"),
    );
    button.title = button.ariaLabel = `${control.label}: choose a file`;
    return {
      input,
      beside: button,
      show(value) {
        own.remove();
        if (value?.name) input.append(Object.assign(own, { textContent: value.name }));
        show(value?.name ? OWN_FILE : value);
      },
    };
  },
};

function typed(control, set, type, parse) {
  const oninput = () =>
    set(input.value.trim() ? parse(input.value) : undefined, { run: input, pause: TYPING_PAUSE });
  const placeholder = String(control.default ?? "");
  const input = element("input", { type, oninput, placeholder, autocomplete: "off" });
  if (type === "number") {
    Object.assign(input, { min: control.least ?? "", max: control.most ?? "", step: "any" });
  }
  const show = (_, { isJump }) => {
    if (isJump || input !== document.activeElement) setValue(input, String(valueOf(control) ?? ""));
  };
  return { input, show };
}

function field(control) {
  const { name, type, label, help, isMain } = control;
  const set = (value, how) => setOptions({ [name]: value }, how);
  const { input, beside, show } = TYPES[type](control, set);
  const id = (input.id = `option-${name}`);
  const isExplained = !isMain || type === "several";
  const hint = element("span", { id: `${id}-help`, className: "hint", hidden: !isExplained }, help);
  const caption = element("label", { htmlFor: id, id: `${id}-label` }, label);
  input.setAttribute("aria-describedby", hint.id);
  input.setAttribute("aria-labelledby", caption.id);
  shown.push((how) => show(valueOf(control) ?? control.default, how));
  return element(
    "div",
    { className: `field ${type}`, title: isExplained ? "" : help },
    caption,
    element("div", { className: "entry" }, input, beside),
    hint,
  );
}

function fill(place) {
  const controls = job().controls.filter(({ panel }) => panel === place.dataset.controls);
  const fields = (isMain) => {
    const some = controls.filter((control) => control.isMain === isMain);
    some.sort((one, other) => (one.type === "switch") - (other.type === "switch"));
    return some.length && element("div", { className: "fields" }, ...some.map(field));
  };
  const [main, rest] = [fields(true), fields(false)];
  const open = Boolean(place.querySelector("details")?.open);
  const summary = element("summary", {}, place.dataset.more);
  const more =
    rest &&
    (place.dataset.more ? element("details", { open, className: "more" }, summary, rest) : rest);
  place.replaceChildren(...[main, more].filter(Boolean));
}

onChange(["job"], () => {
  shown = [];
  document.querySelectorAll("[data-controls]").forEach(fill);
});
onChange(["job", "shared", "own", "origin", "entries", "made"], (how) => {
  for (const show of shown) show(how);
});
