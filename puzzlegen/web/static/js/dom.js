// Building elements. Strings only ever become text nodes.

const ICONS = {
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  left: "M15 6l-6 6 6 6",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h1",
  play: "M7 5v14l12-7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  right: "M9 6l6 6-6 6",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-2.8M13.5 9.8L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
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
