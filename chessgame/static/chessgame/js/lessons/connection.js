import { byId } from "../../../club/js/dom.js";
import { RELEASE, Socket } from "../../../club/js/socket.js";

/** @import { Row } from "../analysis/tree.js" */

/**
 * docs/api.md lists the fields.
 * @typedef {{name: string, full_name: string, here: boolean}} Pupil
 * @typedef {{uci: string, san: string, count: number, pupils?: Pupil[]}} Tallied
 * @typedef {{number: number, status: string, moves: Row[], tally: Tallied[] | null,
 *   answer?: string | null, answered?: number, size?: number, waiting?: Pupil[]}} Question
 * @typedef {{title: string, chapter: string, revision: number, comments: boolean,
 *   orientation: string, position: Row}} Shown
 * @typedef {{id: string, version: number, live: boolean, board: Shown | null,
 *   question: Question | null, study?: string, chapter?: string, path?: string[]}} Lesson
 */

/**
 * Every connection begins with the whole lesson, so nothing is lost in between.
 * @param {string} id of the class
 * @param {(lesson: Lesson) => void} onLesson
 * @param {boolean} [isProjector]
 */
export function connect(id, onLesson, isProjector = false) {
  return new Socket(
    () => `chess/lessons/${id}?release=${RELEASE}${isProjector ? "&projector=1" : ""}`,
    ({ lesson }) => lesson && onLesson(lesson),
    (online) => {
      byId("offline").hidden = online;
    },
  );
}
