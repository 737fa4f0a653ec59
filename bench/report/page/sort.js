// @ts-check
// Sorts a table by the column whose title is clicked.

/** @type {Record<string, number>} */
const units = { "\u00b5s": 1e3, ms: 1e6, s: 1e9, kB: 1e3, MB: 1e6, GB: 1e9 };

/**
 * The number that a cell shows, in its column's smallest unit, or NaN.
 * @param {string} text
 * @returns {number}
 */
function figureIn(text) {
  if (text === "optimal") return -1;
  const match = /(\d[\d,.]*) ?(\S*)/.exec(text);
  return match ? Number(match[1].replaceAll(",", "")) * (units[match[2]] ?? 1) : NaN;
}

/**
 * Cells without a figure go last in both directions.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} title
 */
function sortBy(table, title) {
  const direction = title.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

  const rows = Array.from(table.tBodies[0].rows, (row) => {
    const text = row.cells[title.cellIndex].textContent?.trim() ?? "";
    return { row, text, figure: figureIn(text) };
  });
  rows.sort((a, b) =>
    title.classList.contains("text")
      ? direction * a.text.localeCompare(b.text, "en", { numeric: true })
      : Number(isNaN(a.figure)) - Number(isNaN(b.figure)) || direction * (a.figure - b.figure),
  );
  for (const { row } of rows) table.tBodies[0].append(row);
}

for (const table of document.querySelectorAll("table")) {
  for (const title of table.querySelectorAll("th")) {
    const button = document.createElement("button");
    button.append(...title.childNodes);
    button.addEventListener("click", () => sortBy(table, title));
    title.append(button);
  }
}
