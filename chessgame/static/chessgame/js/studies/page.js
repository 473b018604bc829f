import { byId, sleep } from "../../../club/js/dom.js";
import { forTab, keepForTab } from "../../../club/js/tab-storage.js";
import { Analysis } from "../analysis/analysis.js";
import { mountTools, pageData } from "../analysis/tools.js";
import { mountHiding } from "./hiding.js";

const LONGEST_WAIT_MS = 4000;

const chapter = pageData();
const path = `chess/studies/${chapter.study}/chapters/${chapter.id}`;
const analysis = new Analysis(chapter);
analysis.conceals = chapter.hides_moves;
mountTools(analysis, chapter.orientation === "black");
if (chapter.hides_moves) mountHiding(analysis, path);

/** A chapter opens at its start. Only a reload comes back to the move that was on show. */
function firstNode() {
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  return analysis.root.toward((isReload && forTab(`${path}/place`)) || []);
}

/**
 * A link or a form waits a moment for the last edits to be saved.
 * @param {import("./saver.js").Saver} saver
 */
function saveBeforeLeaving(saver) {
  let hasWaited = false;
  /** @type {(event: Event, goOn: () => void) => Promise<void>} */
  async function hold(event, goOn) {
    if (saver.isSaved || hasWaited) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    await Promise.race([saver.save(), sleep(LONGEST_WAIT_MS)]);
    hasWaited = true;
    goOn();
    hasWaited = false;
  }
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (link?.href) hold(event, () => location.assign(link.href));
  });
  for (const form of document.querySelectorAll("form")) {
    if (!form.dataset.api) continue;
    form.addEventListener("submit", (event) =>
      hold(event, () => form.requestSubmit(event.submitter)),
    );
  }
}

analysis.start(firstNode());
analysis.on("go", () => keepForTab(`${path}/place`, analysis.node.path));
if (chapter.is_owner) {
  const [{ mountNotes }, { Saver }] = await Promise.all([
    import("../analysis/notes.js"),
    import("./saver.js"),
  ]);
  const saver = new Saver(analysis, chapter, path);
  mountNotes(analysis);
  saveBeforeLeaving(saver);
  analysis.start();
  for (const id of ["chapter-settings", "chapter-delete"]) {
    byId(id).addEventListener("sending", (event) => {
      /** @type {CustomEvent} */ (event).detail.version = saver.version;
    });
  }
  byId("study-settings").addEventListener("sending", (event) => {
    /** @type {CustomEvent} */ (event).detail.classes ??= [];
  });
}
