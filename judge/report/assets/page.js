// Adds searching, sorting and keys to a page that can be read without them.
"use strict";
const byId = (id) => document.getElementById(id);
const table = byId("heat");
const rows = [...table.tBodies[0].rows];
const drawer = byId("drawer");
let current = null; // The one link of the heat map that Tab stops at.
let opener = null;

const shownRows = () => [...table.tBodies[0].rows].filter((row) => !row.hidden);
const fold = (text) => text.normalize("NFC").toLowerCase();

function select(link) {
  if (!link) return;
  if (current) current.tabIndex = -1;
  current = link;
  link.tabIndex = 0;
}

function filter() {
  const words = fold(byId("find").value).split(/\s+/);
  const tag = byId("show").value;
  for (const row of rows) {
    const name = fold(row.cells[0].textContent);
    const tagged = !tag || row.dataset.tags.split(" ").includes(tag);
    row.hidden = !tagged || !words.every((word) => name.includes(word));
  }
  const shown = shownRows();
  byId("shown").value = shown.length < rows.length ? `${shown.length} of ${rows.length}` : "";
  select(shown[0]?.querySelector("a"));
}

function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]").removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const column = heading.cellIndex;
  const keyed = rows.map((row, index) => [column ? +row.cells[column].dataset.v : index, row]);
  keyed.sort((a, b) => sign * (a[0] - b[0]));
  table.tBodies[0].replaceChildren(...keyed.map(([, row]) => row));
  filter();
}

function linksInColumn() {
  const column = current.parentElement.cellIndex;
  return shownRows().flatMap((row) => row.cells[column].querySelector("a") ?? []);
}

function moveAmong(links, steps) {
  select(links[Math.max(0, Math.min(links.length - 1, links.indexOf(current) + steps))]);
}

function step(steps) {
  moveAmong(linksInColumn(), steps);
  opener = current;
  location.replace(current.hash);
}

function showDrawer() {
  const open = drawer.querySelector(".submission:target");
  document.querySelector("main").inert = Boolean(open);
  if (open) {
    select(table.querySelector(`a[href="#${open.id}"]`));
    open.focus({ preventScroll: true });
    drawer.scrollTop = 0;
  } else if (opener) {
    opener.focus();
    opener = null;
  }
}

table.addEventListener("click", (event) => {
  const heading = event.target.closest("thead button")?.parentElement;
  if (heading) return sortBy(heading);
  let cell = event.target.closest(".heat");
  while (cell && !cell.matches(".start")) cell = cell.previousElementSibling;
  cell?.querySelector("a")?.click();
});

table.tBodies[0].addEventListener("keydown", (event) => {
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -15, PageDown: 15, Home: -1e9, End: 1e9 };
  const across = { ArrowLeft: -1, ArrowRight: 1 };
  if (event.altKey || event.metaKey || !(event.key in down || event.key in across)) return;
  select(event.target);
  if (event.key in down) moveAmong(linksInColumn(), down[event.key]);
  else moveAmong([...current.closest("tr").querySelectorAll("a")], across[event.key]);
  current.focus();
  event.preventDefault();
});

document.querySelector("main").addEventListener("click", (event) => {
  opener = event.target.closest("a") ?? opener;
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (drawer.querySelector(":target")) {
    if (event.key === "Escape") location.replace("#close");
    if (event.key === "j" || event.key === "k") step(event.key === "j" ? 1 : -1);
  } else if (event.target === byId("find")) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    current?.focus();
  } else if (event.key === "/") {
    event.preventDefault();
    byId("find").focus();
  }
});

for (const link of table.querySelectorAll("a")) link.tabIndex = -1;
for (const id of ["controls", "previous", "next"]) byId(id).hidden = false;
drawer.setAttribute("role", "dialog");
drawer.setAttribute("aria-label", "Submission");
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("find").addEventListener("input", filter);
byId("show").addEventListener("change", filter);
addEventListener("hashchange", showDrawer);
addEventListener("load", showDrawer);
filter();
