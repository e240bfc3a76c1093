// For staff: the sign-in links. They stay off the screen, which may be on a projector.
import { download, get, post } from "./api.js";
import { ask } from "./dialogs.js";
import { fill, make } from "./dom.js";
import { storeToken } from "./storage.js";
import { actionButton, button, emptyState, errorBox, Failure, heading, toast } from "./widgets.js";
import { personName } from "./words.js";
/** @import {Link, Me, Page, Visit} from "./types.js" */

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served over plain HTTP has no navigator.clipboard.
    const focused = document.activeElement;
    const area = make("textarea", { class: "unseen", readonly: true }, text);
    document.body.append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!copied) throw new Failure("This browser would not copy.", "Download the CSV instead.");
  }
}

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {Link} person
 * @param {Me} me
 */
async function replaceLink(person, me) {
  const own = person.student === me.student;
  const text = own
    ? "The old link stops working at once, for all staff. This browser stays signed in."
    : "The old link stops working at once. Their submissions and scores stay as they are.";
  if (!(await ask(`Replace the link of ${personName(person)}?`, text, "Replace"))) return;
  person.link = (await post("links", { student: person.student })).link;
  if (own) storeToken(person.link);
  const next = own ? "keep it safe" : "send it to them";
  toast(`${person.student} has a new link. Copy it, and ${next}.`);
}

/**
 * @param {Link} person
 * @param {Me} me
 * @param {Element} errors
 */
function linkRow(person, me, errors) {
  const { student, name } = person;
  const copyLink = () => copy(person.link).then(() => toast(`The link of ${student} is copied.`));
  const note = student === me.student ? "This link shows everything. Keep it from students." : name;
  return make(
    "li",
    { "data-student": student },
    make("span", { class: "name" }, make("b", {}, student), " ", make("small", {}, note)),
    actionButton("Copy", errors, copyLink, { "aria-label": `Copy the link of ${student}` }),
    actionButton("Replace", errors, () => replaceLink(person, me), {
      class: "button plain",
      "aria-label": `Replace the link of ${student}`,
    }),
  );
}

/**
 * @param {Link} person
 * @param {string} course
 */
const slip = (person, course) =>
  make(
    "div",
    { class: "slip" },
    make("b", {}, personName(person)),
    make("p", {}, `Open this link to sign in to ${course}. It is yours alone, so keep it private.`),
    make("code", {}, person.link),
  );

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function linksPage({ me, signal }) {
  /** @type {{links: Link[]}} */
  const { links } = await get("links", signal);
  const errors = errorBox();
  const rows = links.map((person) => linkRow(person, me, errors));
  const nobody = Object.assign(emptyState("Nobody matches."), { hidden: true });
  const label = "Find a student";
  const search = make("input", { id: "find", type: "search", placeholder: label });
  search.setAttribute("aria-label", label);
  search.addEventListener("input", () => {
    const words = fold(search.value).split(/\s+/);
    for (const [index, person] of links.entries()) {
      rows[index].hidden = !words.every((word) => fold(personName(person)).includes(word));
    }
    nobody.hidden = rows.some((row) => !row.hidden);
  });

  const slips = make("div", { class: "slips" });
  function makeSlips() {
    const listed = links.filter(({ student }, i) => !rows[i].hidden && student !== me.student);
    fill(slips, ...listed.map((person) => slip(person, me.course)));
  }
  addEventListener("beforeprint", makeSlips, { signal });
  addEventListener("afterprint", () => fill(slips), { signal });

  const save = () => download("links?format=csv", "links.csv");
  const tools = make(
    "div",
    { class: "row filters" },
    search,
    actionButton("↓ CSV", errors, save, { id: "download-csv", title: "Download every link" }),
    button("Print slips", () => print(), { title: "Print a slip for each student who is listed" }),
  );
  const lead =
    "Give each student their own link, which signs them in with no password. The links are not " +
    "shown here, so this page is safe on a projector.";
  const list = make("ul", { class: "links" }, ...rows);
  const card = make("section", { class: "list-card" }, list, nobody);
  const top = heading("Sign-in links", lead);
  const content = make("div", { class: "column" }, top, tools, errors, card, slips);
  return { title: "Links", content };
}
