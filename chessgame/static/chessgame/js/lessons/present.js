/** The teacher's board in a lesson. What is tried on it is shown to the class, but not saved. */
import { byId, set, toast, write } from "../../../club/js/dom.js";
import { gettext, sentences } from "../../../club/js/wording.js";
import { Analysis } from "../analysis/analysis.js";
import { mountTools, pageData } from "../analysis/tools.js";
import { Presenter } from "./presenter.js";
import { arrowsOf, countIn, drawTally, namesOf } from "./tally.js";

const lesson = pageData();
const { rules, position, orientation } = lesson.board;
const analysis = new Analysis({ rules, nodes: [{ fen: position.fen }] });
const stage = mountTools(analysis, orientation === "black");
const presenter = new Presenter(analysis, stage, lesson);
const chapters = /** @type {HTMLSelectElement} */ (byId("chapters"));
const complain = (/** @type {Error} */ error) => toast(error.message);

/** @param {import("./connection.js").Pupil[]} waiting */
function whoIsMissing(waiting) {
  const here = waiting.filter((pupil) => pupil.here);
  const away = waiting.filter((pupil) => !pupil.here);
  return sentences(
    here.length > 0 && gettext("No answer yet from %(names)s.", { names: namesOf(here) }),
    away.length > 0 && gettext("Not here: %(names)s.", { names: namesOf(away) }),
  );
}

function draw() {
  const { question } = presenter.lesson;
  const tally = question?.tally ?? [];
  const isAside = question?.status === "open" && !presenter.isWithClass;
  set(byId("main"), { "data-question": question?.status ?? "none", "data-aside": isAside });
  set(byId("ask"), { disabled: analysis.facts?.moves.length === 0 });
  write(byId("answered"), question ? countIn(question) : "");
  write(byId("waiting"), whoIsMissing(question?.waiting ?? []));
  drawTally(tally);
  stage.overlay("answers", presenter.isWithClass ? arrowsOf(tally) : []);
  chapters.value = presenter.chapter;
}

for (const call of ["ask", "reveal", "dismiss"]) {
  byId(call).addEventListener("click", () => presenter.order(call));
}
byId("to-question").addEventListener("click", () => presenter.goToClass());
chapters.addEventListener("change", () => presenter.open(chapters.value).catch(complain));
for (const type of ["draw", "lesson"]) analysis.on(type, draw);
analysis.start();
