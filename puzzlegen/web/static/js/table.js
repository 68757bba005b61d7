// A table that she can edit. Its rows are reused, so that a change keeps the caret where it is.

import { element, icon, setValue } from "./dom.js";

/** Each column has the `key` of an item's value, a `label`, and a way to `make` its input. */
export function editableTable(table, columns, { onEdit, onDelete, onEnter }) {
  const rows = [];

  function addRow(at) {
    const inputs = columns.map(({ key, label, make }) => {
      const input = make();
      input.ariaLabel = `${label} ${at + 1}`;
      input.oninput = () => onEdit(at, { [key]: input.value });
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
    const note = element("td", { colSpan: columns.length + 1, id: `${columns[0].key}-note-${at}` });
    const cells = [...inputs, remove].map((each) => element("td", {}, each));
    const noted = element("tr", { className: "remark", hidden: true }, note);
    const body = element("tbody", {}, element("tr", {}, ...cells), noted);
    inputs[0].setAttribute("aria-describedby", note.id);
    table.append(body);
    rows.push({ body, inputs, remove, note });
  }

  return {
    show(items) {
      while (rows.length > items.length) rows.pop().body.remove();
      while (rows.length < items.length) addRow(rows.length);
      rows.forEach(({ inputs, remove }, at) => {
        columns.forEach(({ key }, column) => setValue(inputs[column], items[at][key] ?? ""));
        remove.ariaLabel = `Delete ${inputs[0].value || "this row"}`;
      });
    },

    /** For each row, an element to stand under it, if any, and whether the row is left out. */
    annotate(notes) {
      rows.forEach(({ body, inputs, note }, at) => {
        const { content, isLeftOut = false } = notes[at] ?? {};
        note.replaceChildren(content ?? "");
        note.parentElement.hidden = !content;
        body.classList.toggle("left-out", isLeftOut);
        inputs[0].ariaInvalid = isLeftOut;
      });
    },

    focus: (at) => rows[at]?.inputs[0].focus(),
  };
}

export const textCell = () => element("input", { type: "text", autocomplete: "off" });

export const withChange = (items, at, values) => items.with(at, { ...items[at], ...values });
