import { gettext, ngettext } from "../wording.js";

const COUNTED_BELOW_S = 120;

/**
 * What happens if a first turn is missed, and how soon.
 * @param {{absence: "abort" | "loss" | "forfeit", excused: boolean}} view
 * @param {number} seconds
 */
export function tellCountdown({ absence, excused }, seconds) {
  if (excused) return gettext("The player to move was in another game, and may finish it first.");
  if (seconds > COUNTED_BELOW_S) {
    return {
      abort: gettext("The game is called off unless this turn is played in time."),
      loss: gettext("The player to move loses unless this turn is played in time."),
      forfeit: gettext("The game is forfeited unless this turn is played in time."),
    }[absence];
  }
  return {
    abort: ngettext(
      "The game is called off unless this turn is played within %(count)s s.",
      "The game is called off unless this turn is played within %(count)s s.",
      seconds,
    ),
    loss: ngettext(
      "The player to move loses unless this turn is played within %(count)s s.",
      "The player to move loses unless this turn is played within %(count)s s.",
      seconds,
    ),
    forfeit: ngettext(
      "The game is forfeited unless this turn is played within %(count)s s.",
      "The game is forfeited unless this turn is played within %(count)s s.",
      seconds,
    ),
  }[absence];
}
