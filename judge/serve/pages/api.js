// Talks to the server.
import { byId, fill, make } from "./dom.js";
import { token } from "./storage.js";
import { Failure, showError } from "./widgets.js";

/** Sends "signed-out" when the server refuses the token. */
export const session = new EventTarget();

class Unreachable extends Failure {
  constructor() {
    super("The judge did not answer.", "Check your connection, and try again in a moment.");
  }
}

/**
 * @param {string} path
 * @param {Record<string, ?string | number | undefined>} parameters Empty ones are left out.
 */
export function withQuery(path, parameters) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) if (value) query.set(name, String(value));
  return String(query) ? `${path}?${query}` : path;
}

/**
 * A proxy's refusals are not in the judge's form.
 * @param {number} status
 * @param {string} body
 */
function failureOf(status, body) {
  try {
    const { what, fix } = JSON.parse(body);
    if (what) return new Failure(what, fix, status);
  } catch {
    // The status is all there is to go by.
  }
  if ([502, 503, 504].includes(status)) return new Unreachable();
  const fix = "Try again, and tell your teacher if it keeps happening.";
  return new Failure(`The request was refused with status ${status}.`, fix, status);
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function request(path, options) {
  const used = token();
  const headers = { ...options.headers, Authorization: `Bearer ${encodeURI(used ?? "")}` };
  let response, body;
  try {
    response = await fetch(`api/${path}`, { ...options, headers, cache: "no-store" });
    body = await response.blob();
  } catch {
    options.signal?.throwIfAborted();
    throw new Unreachable();
  }
  byId("offline").hidden = true;
  if (response.ok) return body;
  if (response.status === 401 && used === token()) session.dispatchEvent(new Event("signed-out"));
  throw failureOf(response.status, await body.text());
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
export const getBlob = (path, signal) => request(path, { signal });

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
export async function get(path, signal) {
  const text = await (await getBlob(path, signal)).text();
  signal.throwIfAborted();
  return JSON.parse(text);
}

/**
 * There is no signal, since leaving a page must not cut a submission short.
 * @param {string} path
 * @param {object} value
 * @param {number} maxBytes
 */
export async function post(path, value, maxBytes = Infinity) {
  const body = new Blob([JSON.stringify(value)]);
  if (body.size > maxBytes) throw tooLarge(maxBytes);
  const headers = { "Content-Type": "application/json" };
  return JSON.parse(await (await request(path, { method: "POST", headers, body })).text());
}

/** @param {number} maxBytes */
export const tooLarge = (maxBytes) =>
  new Failure(
    `This is more than the ${Math.floor(maxBytes / 1024)} KB that the judge takes at once.`,
    "Send only your source files, without compiled programs or large data.",
  );

/**
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const href = URL.createObjectURL(await request(path, {}));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Resolves once somebody can see the page. */
async function visible() {
  while (document.hidden) {
    await new Promise((done) => {
      document.addEventListener("visibilitychange", done, { once: true });
    });
  }
}

/**
 * Repeats a step until it returns null or the signal fires. It outlasts a restart of the server,
 * and rests while the page is hidden.
 * @param {AbortSignal} signal
 * @param {Element} errors Where a failure is shown.
 * @param {() => Promise<?number>} step Returns the milliseconds to wait before the next one.
 */
export async function poll(signal, errors, step) {
  let failed = false;
  while (!signal.aborted) {
    let wait;
    try {
      wait = await step();
      if (failed) fill(errors);
      failed = false;
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Unreachable) {
        byId("offline").hidden = false;
        wait = 1500;
      } else {
        showError(errors, error);
        failed = true;
        const passing = error instanceof Failure && (error.status >= 500 || error.status === 429);
        wait = passing ? 5000 : null;
      }
    }
    if (wait === null) return;
    await sleep(wait);
    await visible();
  }
}
