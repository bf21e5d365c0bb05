"use strict";
const headings = [...document.querySelectorAll("thead th")];
const body = document.querySelector("tbody"), list = document.querySelector("#timelines ol");
const timelines = [...list.children];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

// Cells with no value come last, whichever way the rest run.
function sortBy(heading) {
  const rising = heading.getAttribute("aria-sort") !== "ascending";
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", rising ? "ascending" : "descending");
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, numeric: "value" in cell.dataset, key: cell.dataset.value ?? cell.textContent.trim() };
  });
  keyed.sort((a, b) => {
    if (!a.key || !b.key) return !a.key - !b.key;
    return (rising ? 1 : -1) * (a.numeric ? a.key - b.key : byName(a.key, b.key));
  });
  body.append(...keyed.map(({ row }) => row));
  list.append(...keyed.map(({ row }) => timelines[row.dataset.place]));
}

function showFigure(figure) {
  for (const heading of headings.filter((each) => each.dataset.figure)) {
    heading.hidden = heading.dataset.figure !== figure;
    for (const row of body.rows) row.cells[heading.cellIndex].hidden = heading.hidden;
  }
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
const chooser = document.getElementById("figure");
if (chooser) {
  chooser.addEventListener("change", () => showFigure(chooser.value));
  addEventListener("pageshow", () => showFigure(chooser.value)); // going back restores the choice
}
