/** A form that makes a teacher's puzzles from PGN or EPD. */
import { gettext } from "../../../club/js/wording.js";
import { mountFileForm } from "../file-form.js";

/** @param {Record<string, any>} answer */
function report({ puzzles, errors = [], message }) {
  const faults = errors.map((/** @type {Record<string, string>} */ fault) =>
    gettext("Puzzle %(puzzle)s, line %(line)s: %(detail)s", fault),
  );
  const partly = gettext("These were left out, and the others are now your puzzles.");
  const verdict = puzzles ? partly : faults.length && gettext("No puzzle could be read.");
  return {
    verdict: verdict || message,
    faults,
    page: puzzles && `${location.pathname}?source=own`,
  };
}

mountFileForm({
  path: (encoding) => `chess/puzzles/imports?${new URLSearchParams({ encoding })}`,
  whenEmpty: gettext("Choose a file, or paste some puzzles."),
  report,
});
