// Brings two matching parts of a similar pair level with each other. Without it, the links jump.
"use strict";
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest(".side a");
  const other = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!link || !other) return;
  event.preventDefault();
  for (const old of document.querySelectorAll(".side .current")) old.classList.remove("current");
  for (const end of [link, other]) {
    const side = /** @type {Element} */ (end.closest(".side"));
    side.scrollTop += end.getBoundingClientRect().top - side.getBoundingClientRect().top - 40;
    end.classList.add("current");
  }
});
