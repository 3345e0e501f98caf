// Filters each table, folds its tail and opens what a link leads to. Without this script a page shows every row.

const FOLDED_ROWS = 15;

/** @param {Element} box a `div.table` */
function enable(box) {
  const input = box.querySelector("input");
  const button = box.querySelector("button");
  const output = box.querySelector("output");
  if (!input || !button || !output) return;
  const rows = [...box.querySelectorAll("tbody > tr")].map((row) => ({
    row,
    text: [...row.children]
      .map((cell) => cell.textContent)
      .join(" ")
      .toLowerCase(),
  }));
  const inView = Number(box.closest("[data-fold]")?.getAttribute("data-fold") ?? FOLDED_ROWS);
  let folded = true;

  const update = () => {
    const words = input.value.toLowerCase().split(/\s+/);
    const matching = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    const shown = new Set(folded && matching.length > 2 * inView ? matching.slice(0, inView) : matching);
    for (const each of rows) each.row.classList.toggle("out", !shown.has(each));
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

/** Opens the explanation that a link leads to. */
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (!(target instanceof HTMLDetailsElement)) return;
  for (const details of [target, target.parentElement?.closest("details")]) if (details) details.open = true;
  target.scrollIntoView();
}

document.querySelectorAll("div.table").forEach(enable);
addEventListener("hashchange", reveal);
reveal();
