/** A form that sends PGN to a study. It goes on to the study, unless a game had to be left out. */
import { gettext } from "../../../club/js/wording.js";
import { field, form, mountFileForm } from "../file-form.js";

/** @param {string} encoding */
function path(encoding) {
  const query = new URLSearchParams({ encoding, hides_moves: String(field("hides").checked) });
  return `${form.dataset.to}?${query}`;
}

/** @param {Record<string, any>} answer */
function report({ id, chapters, errors = [], message }) {
  const first = chapters?.[Number(form.dataset.chapters ?? 0)];
  const page = id && `/chess/studies/${id}${first ? `?chapter=${first.id}` : ""}`;
  const faults = errors.map((/** @type {Record<string, string>} */ fault) =>
    gettext("Game %(game)s, line %(line)s: %(detail)s", fault),
  );
  const partly = gettext("These games were left out, and the others are in the study.");
  const verdict = page ? partly : faults.length && gettext("No game could be read.");
  return { verdict: verdict || message, faults, page };
}

mountFileForm({ path, report, whenEmpty: gettext("Choose a file, or paste a game.") });
