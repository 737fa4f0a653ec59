// @ts-check
// Sorts a table by the column whose title is clicked, enlarges plots, and prepares for printing.

/**
 * "Never", and then cells without a figure, go last in both directions.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} title
 */
function sortBy(table, title) {
  const direction = title.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

  const rows = Array.from(table.tBodies[0].rows, (row) => {
    const cell = row.cells[title.cellIndex];
    const figure = Number(cell.dataset.value);
    return { row, text: cell.textContent ?? "", figure, lateness: isNaN(figure) ? 2 : Number(figure === Infinity) };
  });
  rows.sort((a, b) =>
    title.classList.contains("text")
      ? direction * a.text.localeCompare(b.text, "en", { numeric: true })
      : a.lateness - b.lateness || direction * (a.figure - b.figure) || 0,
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

for (const plot of document.querySelectorAll(".plot img")) {
  plot.addEventListener("click", () => plot.classList.toggle("enlarged"));
}

// In CSS pixels: A4, the narrower of the usual papers, less its margins and a little to spare.
const PAPER_WIDTH = 690;

addEventListener("beforeprint", () => {
  const closed = Array.from(document.querySelectorAll("details")).filter((fold) => !fold.open);
  for (const fold of closed) fold.open = true;
  for (const table of document.querySelectorAll("table")) {
    table.style.removeProperty("--print-zoom");
    table.style.width = "min-content";
    table.style.setProperty("--print-zoom", String(Math.min(1, PAPER_WIDTH / table.offsetWidth)));
    table.style.width = "";
  }
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
