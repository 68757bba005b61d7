// Building elements. Strings only ever become text nodes.

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  left: "M15 6l-6 6 6 6",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  play: "M7 5v14l12-7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  right: "M9 6l6 6-6 6",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-2.8M13.5 9.8L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  zoom: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l5 5M8 11h6M11 8v6",
};

export const byId = (id) => document.getElementById(id);

/** `settings` are the element's properties, or its attributes where the name has a hyphen. */
export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  made.append(...children.filter(Boolean));
  for (const [name, value] of Object.entries(settings)) {
    if (name.includes("-")) made.setAttribute(name, value);
    else made[name] = value;
  }
  return made;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function optionsOf(choices) {
  return choices.map(({ value, label }) => element("option", { value }, label));
}

/** Setting a value that is already there would move the caret. */
export function setValue(input, value) {
  if (input.value !== value) input.value = value;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
