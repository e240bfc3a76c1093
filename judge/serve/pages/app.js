// Signs the person in, and shows the page that the address names.
import { get, poll, session } from "./api.js";
import { classPage } from "./class_page.js";
import { closeDialogs } from "./dialogs.js";
import { byId, fill, make } from "./dom.js";
import { showHeader } from "./header.js";
import { linksPage } from "./links_page.js";
import { problemPage } from "./problem_page.js";
import { problemsPage } from "./problems_page.js";
import { signInPage } from "./sign_in_page.js";
import { similarPage } from "./similar_page.js";
import { forgetToken, storeToken, token, tokenKey } from "./storage.js";
import { submissionPage } from "./submission_page.js";
import { submissionsPage } from "./submissions_page.js";
import { refreshDistances, setClock } from "./times.js";
import { errorBox, Failure } from "./widgets.js";
/** @import {Me, Page, Visit} from "./types.js" */

const main = byId("page");
let leave = new AbortController();
/** @type {?Me} */
let me = null;

/**
 * @param {string} tab
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
function pageFor(tab, visit) {
  if (tab === "problems") return visit.id ? problemPage(visit) : problemsPage(visit);
  if (tab === "submissions") return visit.id ? submissionPage(visit) : submissionsPage(visit);
  if (tab === "class") return classPage(visit);
  if (tab === "similar") return similarPage(visit);
  if (tab === "links") return linksPage(visit);
  throw new Failure("There is no such page.", "Choose one of the tabs above.");
}

/** @param {Page} page */
function show({ title, content, onShown }) {
  document.title = `${title} · ${me?.course || "judge"}`;
  fill(main, content);
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  onShown?.();
}

function endVisit() {
  leave.abort();
  leave = new AbortController();
  closeDialogs();
}

/** @param {boolean} refused Whether the server turned a token down. */
function showSignIn(refused) {
  endVisit();
  me = null;
  showHeader(null, "", restart);
  show(signInPage(refused, restart));
}

function route() {
  if (location.hash.startsWith("#/sign-in/")) {
    storeToken(location.hash);
    history.replaceState(null, "", "#/problems");
    me = null;
  }
  if (!token()) return showSignIn(false);
  endVisit();
  const { signal } = leave;
  const [path, query] = location.hash.slice(2).split("?");
  const [first, id = ""] = path.split("/");
  const tab = first || "problems";
  // The old page stays in view until the new one is ready, but it no longer works.
  main.firstElementChild?.setAttribute("inert", "");
  const errors = errorBox();
  main.append(errors);
  poll(signal, errors, async () => {
    if (!me) {
      me = /** @type {Me} */ (await get("me", signal));
      setClock(me.now, me.timezone);
    }
    showHeader(me, tab, restart);
    try {
      const page = await pageFor(tab, { me, id, query: new URLSearchParams(query), signal });
      if (!signal.aborted) show(page);
    } catch (error) {
      const content = make("div", { class: "column" }, errors);
      if (!signal.aborted) show({ title: "Not available", content });
      throw error;
    }
    return null;
  });
}

function restart() {
  me = null;
  route();
}

session.addEventListener("signed-out", () => {
  forgetToken();
  showSignIn(true);
});
// Signing in or out in one tab applies to the others too.
addEventListener("storage", (event) => {
  if (event.key === tokenKey || event.key === null) restart();
});
addEventListener("hashchange", route);
setInterval(refreshDistances, 15_000);
route();
