/** Shutting "Start from a position" gives the usual start, and keeps the text for later. */

const section = document.getElementById("start-position");

section?.closest("form")?.addEventListener("sending", (event) => {
  const game = /** @type {CustomEvent} */ (event).detail;
  if (!section.hasAttribute("open")) delete game.options.position;
});
