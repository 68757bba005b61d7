// A table that she can edit. Its rows are reused, so that a change keeps the caret where it is.

import { element, icon, setValue } from "./dom.js";
import { TYPING_PAUSE } from "./work.js";

/**
 * Each column has the `key` of an item's value, a `label`, and a way to `make` its input. Those
 * that are `below` stand on a second line. One may have a way to `wrap` its input, and to `show` a
 * value in it.
 */
export function editableTable(table, columns, { onEdit, onDelete, onEnter }) {
  const rows = [];
  let [items, notes] = [[], []];

  function addRow(at) {
    const inputs = columns.map(({ key, label, make }) => {
      const input = make();
      input.ariaLabel = `${label} ${at + 1}`;
      input.oninput = () => onEdit(at, { [key]: input.value }, { run: input, pause: TYPING_PAUSE });
      input.onblur = () => rows[at] && fill(at);
      input.onkeydown = (event) => {
        if (event.key !== "Enter" || event.isComposing || input.options) return;
        event.preventDefault();
        onEnter(at);
      };
      return input;
    });
    const remove = element("button", { className: "quiet" }, icon("close"));
    remove.onclick = () => {
      onDelete(at);
      if (!rows[at]) rows.at(-1)?.remove.focus();
    };
    const placed = (isBelow) =>
      columns.flatMap(({ below = false, wrap = (input) => input }, column) =>
        below === isBelow ? [wrap(inputs[column], at)] : [],
      );
    const cells = [...placed(false), remove].map((each) => element("td", {}, each));
    const wide = (...content) => element("td", { colSpan: cells.length }, ...content);
    const [note, extras] = [wide(), placed(true)];
    note.id = `${columns[0].key}-note-${at}`;
    inputs[0].setAttribute("aria-describedby", note.id);
    const body = element(
      "tbody",
      {},
      element("tr", {}, ...cells),
      extras.length && element("tr", { className: "extras" }, wide(element("div", {}, ...extras))),
      element("tr", { className: "remark", hidden: true }, note),
    );
    table.append(body);
    rows.push({ body, inputs, remove, note });
  }

  /** A suggestion stands in a field that she has left empty, and is hers once she edits it. */
  function fill(at, typedIn) {
    const { body, inputs, remove, note } = rows[at];
    const { content, isLeftOut = false, suggested = {} } = notes[at] ?? {};
    columns.forEach(({ key, show = setValue }, column) => {
      const [input, own] = [inputs[column], items[at][key]];
      const isEmptied = !own && input === document.activeElement && !input.value;
      const suggestion = !own && !isEmptied && input !== typedIn && suggested[key];
      input.classList.toggle("suggested", Boolean(suggestion));
      input.ariaDescription = suggestion ? "Suggested" : null;
      show(input, suggestion || own || "");
    });
    remove.ariaLabel = `Delete ${inputs[0].value || "this row"}`;
    if (note.firstChild !== (content ?? null)) note.replaceChildren(...(content ? [content] : []));
    note.parentElement.hidden = !content;
    body.classList.toggle("left-out", isLeftOut);
    inputs[0].ariaInvalid = isLeftOut;
  }

  return {
    /** A note has an element to stand under its row, suggestions, and whether it is left out. */
    show(latest, latestNotes = [], typedIn = undefined) {
      const [before, notedBefore] = [items, notes];
      [items, notes] = [latest, latestNotes];
      while (rows.length > items.length) rows.pop().body.remove();
      while (rows.length < items.length) addRow(rows.length);
      for (const at of rows.keys()) {
        if (items[at] !== before[at] || notes[at] !== notedBefore[at]) fill(at, typedIn);
      }
    },

    focus: (at) => rows[at]?.inputs[0].focus(),
  };
}

export const textCell = (placeholder = "") =>
  element("input", { type: "text", autocomplete: "off", placeholder });

/** A row that she edits is as she leaves it, and needs no reading. */
export const withChange = (items, at, values) =>
  items.with(at, { ...items[at], ...values, raw: undefined });
