// Shows times on the course's clock, whatever zone the browser is in.
import { make } from "./dom.js";

const clock = { skew: 0, zone: "" };

/**
 * A lab computer's clock may be wrong, and it is the server's that decides what is late.
 * @param {string} serverTime
 * @param {string} zone
 */
export function setClock(serverTime, zone) {
  Object.assign(clock, { skew: Date.parse(serverTime) - Date.now(), zone });
}

/** @param {string} iso */
export const secondsUntil = (iso) => (Date.parse(iso) - Date.now() - clock.skew) / 1000;

/** @param {string} iso */
export function clockTime(iso) {
  const written = new Date(`${iso.slice(0, 16)}Z`);
  const day = written.toLocaleDateString("en-GB", {
    timeZone: "UTC",
    weekday: "short",
    day: "numeric",
    month: "short",
    year: Math.abs(secondsUntil(iso)) > 180 * 86400 ? "numeric" : undefined,
  });
  return `${day.replace(",", "")}, ${iso.slice(11, 16)}`;
}

/**
 * Rounds towards zero, so that nobody thinks they have more time than they do.
 * @param {string} iso
 */
function fromNow(iso) {
  const seconds = secondsUntil(iso);
  const size = Math.abs(seconds);
  if (size < 60) return seconds > 2 ? "in less than a minute" : "just now";
  const format = new Intl.RelativeTimeFormat("en");
  if (size < 2 * 3600) return format.format(Math.trunc(seconds / 60), "minute");
  if (size < 2 * 86400) return format.format(Math.trunc(seconds / 3600), "hour");
  return format.format(Math.trunc(seconds / 86400), "day");
}

/** @param {string} iso */
export const time = (iso) =>
  make("time", { datetime: iso, title: `${iso} ${clock.zone}`.trim() }, clockTime(iso));

/** @param {string} iso */
export function timeAndDistance(iso) {
  const distance = make("span", { "data-from-now": iso }, fromNow(iso));
  return make("span", {}, time(iso), " ", make("span", { class: "distance" }, "(", distance, ")"));
}

export function refreshDistances() {
  for (const element of document.querySelectorAll("[data-from-now]")) {
    element.textContent = fromNow(element.getAttribute("data-from-now") ?? "");
  }
}
