// Adds searching, sorting, keys and the lists of failures to the class page.
"use strict";
const byId = (id) => document.getElementById(id);
const table = byId("heat");
const rows = [...table.tBodies[0].rows];
const drawer = byId("drawer");
const main = document.querySelector("main");
let current = null; // The one link of the heat map that Tab stops at.
let opener = null;
let walk = []; // The links that Previous and Next go through.
let chosenSet = null; // If it has a name, a submission lists the failures of only that set.
let cases = null;

const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -15, PageDown: 15, Home: -1e9, End: 1e9 };
const across = { ArrowLeft: -1, ArrowRight: 1 };
const shownRows = () => [...table.tBodies[0].rows].filter((row) => !row.hidden);
const plainLetters = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const fold = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "")
    .replace(/./g, (letter) => plainLetters[letter] ?? letter);
const names = new Map(rows.map((row) => [row, fold(row.cells[0].firstChild.textContent)]));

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
    const name = names.get(row);
    const tagged = !tag || row.dataset.tags.split(" ").includes(tag);
    row.hidden = !tagged || !words.every((word) => name.includes(word));
  }
  const shown = shownRows();
  byId("shown").value = shown.length < rows.length ? `${shown.length} of ${rows.length}` : "";
  select(shown[0]?.querySelector(".start a"));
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

// Returns the links of the column or list that a link is in, with each target once.
function walkFrom(link) {
  let links = [...(link?.closest(".walk")?.querySelectorAll("a") ?? [])];
  if (table.contains(link) && !link.closest("tr").hidden) {
    select(link);
    links = linksInColumn();
  }
  return [...new Map(links.map((one) => [one.hash, one])).values()];
}

const placeInWalk = () => walk.findIndex((link) => link.hash === location.hash);

function step(steps) {
  const link = placeInWalk() < 0 ? null : walk[placeInWalk() + steps];
  if (!link) return;
  if (main.contains(link)) opener = link;
  if (table.contains(link)) select(link);
  location.replace(link.hash);
}

// Tab stops at one item of a long list, and the arrows move to the others.
function stopOnceIn(list) {
  const items = [...list.querySelectorAll("a, button")];
  for (const item of items.slice(1)) item.tabIndex = -1;
  list.addEventListener("focusin", (event) => {
    if (!items.includes(event.target)) return;
    for (const item of items) item.tabIndex = item === event.target ? 0 : -1;
  });
  list.addEventListener("keydown", (event) => {
    const steps = { ...down, ...across }[event.key];
    if (event.altKey || event.metaKey || !steps) return;
    items[Math.max(0, Math.min(items.length - 1, items.indexOf(event.target) + steps))]?.focus();
    event.preventDefault();
  });
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The failures are stored by case, as failed_cases.cpp says. Their strings are escaped HTML.
function allCases() {
  cases ??= [...drawer.querySelectorAll(".case")].map((view) => ({
    view,
    ...JSON.parse(view.querySelector("script").textContent),
  }));
  return cases;
}

// A list may have thousands of these, so each gets its content when it is first opened.
function foldedItem(summary, open, content) {
  const details = make("details", { open }, make("summary", {}, ...summary));
  const fill = () => details.append(...content());
  if (open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return details;
}

const panesOf = (item, indexes) =>
  make("div", { className: "panes", innerHTML: indexes.map((i) => item.panes[i]).join("") });

function peopleOf(numbers) {
  const links = numbers.map((n) => make("a", { href: `#s${n}` }, byId(`s${n}`).dataset.who));
  const people = make("p", { className: "people walk" }, ...links);
  stopOnceIn(people);
  return people;
}

function showCase(view) {
  const list = view.querySelector(".groups");
  if (list.firstChild) return;
  const item = allCases().find((one) => one.view === view);
  for (const [index, [description, panes, numbers]] of item.groups.entries()) {
    const summary = [make("b", { className: "count" }, numbers.length), " "];
    summary.push(make("span", { innerHTML: description }), " ");
    if (numbers.length === 1) summary.push(make("small", {}, byId(`s${numbers[0]}`).dataset.who));
    list.append(foldedItem(summary, index < 10, () => [panesOf(item, panes), peopleOf(numbers)]));
  }
}

function failureOf(item, [description, indexes], open) {
  const title = item.view.querySelector("h2").textContent;
  return foldedItem([title, " ", make("small", { innerHTML: description })], open, () => {
    const copies = (selector) =>
      [...item.view.querySelectorAll(`:scope > ${selector}`)].map((one) => one.cloneNode(true));
    const panes = panesOf(item, indexes);
    panes.prepend(...copies(".panes > *"));
    const others = make("a", { href: `#${item.view.id}` }, "Everyone who failed this case");
    return [panes, ...copies(".whole"), make("p", { className: "meta" }, others)];
  });
}

function showFailures(view) {
  const list = view.querySelector(".failures");
  if (!list) return;
  const buttons = [...view.querySelectorAll(".sets button")];
  const chosen = buttons.find((button) => button.value === chosenSet);
  for (const button of buttons) button.ariaPressed = button === chosen;
  view.classList.toggle("one-set", Boolean(chosen));
  list.replaceChildren();
  for (const item of allCases()) {
    if ("secret" in item.view.dataset || (chosen && item.view.dataset.set !== chosenSet)) continue;
    const number = +view.id.slice(1);
    const group = item.groups.find(([, , numbers]) => numbers.includes(number));
    if (group) list.append(failureOf(item, group, !list.firstChild));
  }
  if (!chosen) return;
  let text = `Only the failures in ${chosenSet} are listed.`;
  if (!list.firstChild) {
    const failed = "failed" in chosen.closest("tr").dataset;
    text = failed ? `The cases of ${chosenSet} are hidden.` : `No case of ${chosenSet} failed.`;
  }
  const all = make("button", { className: "all-sets" }, "Show every set");
  list.prepend(make("p", { className: "chosen" }, text, all));
}

function showDrawer() {
  const open = drawer.querySelector(".view:target");
  main.inert = Boolean(open);
  if (open) {
    if (placeInWalk() < 0) {
      const link = `a[href="#${open.id}"]`;
      walk = walkFrom(table.querySelector(link) ?? main.querySelector(link));
    }
    const place = placeInWalk();
    byId("place").value = place < 0 ? "" : `${place + 1} of ${walk.length}`;
    byId("previous").disabled = place <= 0;
    byId("next").disabled = place < 0 || place === walk.length - 1;
    if (open.matches(".case")) showCase(open);
    else showFailures(open);
    open.focus({ preventScroll: true });
    drawer.scrollTop = 0;
  } else if (opener) {
    opener.focus();
    opener = null;
  }
}

async function copyFix(button) {
  const fix = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(fix.textContent);
  } catch {
    // A page that is served over plain HTTP has no navigator.clipboard.
    getSelection().selectAllChildren(fix);
    if (!document.execCommand("copy")) return;
  }
  for (const other of document.querySelectorAll(".copied")) {
    Object.assign(other, { className: "copy", textContent: "Copy" });
  }
  Object.assign(button, { className: "copy copied", textContent: "Copied" });
}

table.addEventListener("click", (event) => {
  const heading = event.target.closest("thead button")?.parentElement;
  if (heading) return sortBy(heading);
  const clicked = event.target.closest(".heat");
  if (!clicked) return;
  let cell = clicked;
  while (!cell.matches(".start")) cell = cell.previousElementSibling;
  cell.querySelector("a")?.click();
  chosenSet = table.tHead.rows[1].cells[clicked.cellIndex].textContent;
});

table.tBodies[0].addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || !(event.key in down || event.key in across)) return;
  select(event.target);
  if (event.key in down) moveAmong(linksInColumn(), down[event.key]);
  else moveAmong([...current.closest("tr").querySelectorAll("a")], across[event.key]);
  current.focus();
  event.preventDefault();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  const button = event.target.closest("button");
  if (link) {
    if (main.contains(link)) opener = link;
    walk = walkFrom(link);
    chosenSet = link.closest(".case")?.dataset.set ?? null;
  } else if (button?.matches(".copy")) {
    copyFix(button);
  } else if (button?.matches(".sets button, .all-sets")) {
    const view = button.closest(".view");
    chosenSet = button.matches(".all-sets") || button.value === chosenSet ? null : button.value;
    showFailures(view);
    if (!button.isConnected) view.focus({ preventScroll: true });
  }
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
    byId("find").value = "";
    filter();
    byId("find").focus();
  }
});

for (const link of table.querySelectorAll("a")) link.tabIndex = -1;
for (const id of ["controls", "previous", "next"]) byId(id).hidden = false;
for (const list of main.querySelectorAll(".walk")) stopOnceIn(list);
const widthWatcher = new ResizeObserver(() => {
  byId("sideways").hidden = table.offsetWidth <= table.parentElement.clientWidth;
});
for (const element of [table, table.parentElement]) widthWatcher.observe(element);
drawer.setAttribute("role", "dialog");
drawer.setAttribute("aria-label", "Details");
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("find").addEventListener("input", filter);
byId("show").addEventListener("change", filter);
addEventListener("hashchange", showDrawer);
addEventListener("load", showDrawer);
filter();
