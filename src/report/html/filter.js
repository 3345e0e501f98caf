// Filters each table and folds its tail. Without this script a page shows every row.

const FOLDED_ROWS = 15;

/** @param {Element} box a `div.table` */
function enable(box) {
  const input = box.querySelector("input");
  const button = box.querySelector("button");
  const output = box.querySelector("output");
  if (!input || !button || !output) return;
  const rows = [...box.querySelectorAll("tbody > tr")].map((row) => ({
    row,
    text: [row.getAttribute("data-under"), ...[...row.children].map((cell) => cell.textContent)].join(" ").toLowerCase(),
  }));
  let folded = true;

  const update = () => {
    const words = input.value.toLowerCase().split(/\s+/);
    const matching = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    const shown = new Set(folded && matching.length > 2 * FOLDED_ROWS ? matching.slice(0, FOLDED_ROWS) : matching);
    for (const each of rows) each.row.classList.toggle("out", !shown.has(each));
    box.classList.toggle("filtered", matching.length < rows.length);
    button.hidden = shown.size === matching.length;
    button.textContent = `Show all ${matching.length}`;
    output.value = shown.size < rows.length ? `${shown.size} of ${rows.length} rows shown.` : "";
  };

  input.addEventListener("input", update);
  button.addEventListener("click", () => {
    folded = false;
    update();
  });
  input.hidden = false;
  update();
}

document.querySelectorAll("div.table").forEach(enable);
