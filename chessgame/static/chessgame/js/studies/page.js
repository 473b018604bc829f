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

/**
 * Only what was changed in the form is sent. If that was also changed elsewhere, it goes with the
 * page's first version, which the server refuses.
 * @param {Record<string, any>} sent
 * @param {Record<string, any>} stored
 */
function narrowSettings(sent, stored) {
  for (const name of Object.keys(sent)) if (sent[name] === chapter[name]) delete sent[name];
  const isUnseen = Object.keys(sent).some((name) => stored[name] !== chapter[name]);
  sent.version = (isUnseen ? chapter : stored).version;
}

/** @type {(id: string, adjust: (sent: Record<string, any>) => unknown) => void} */
const whenSending = (id, adjust) =>
  byId(id).addEventListener("sending", (event) =>
    adjust(/** @type {CustomEvent} */ (event).detail),
  );

// Before the board takes a move, or one made on a slow line would not be saved.
if (chapter.is_owner) {
  const [{ mountNotes }, { Saver }] = await Promise.all([
    import("../analysis/notes.js"),
    import("./saver.js"),
  ]);
  const saver = new Saver(analysis, chapter, path);
  mountNotes(analysis);
  saveBeforeLeaving(saver);
  whenSending("chapter-settings", (sent) => narrowSettings(sent, saver.stored));
  whenSending("chapter-delete", (sent) => Object.assign(sent, { version: saver.stored.version }));
  whenSending("study-settings", (sent) => Object.assign(sent, { classes: sent.classes ?? [] }));
}
mountTools(analysis, chapter.orientation === "black");
if (chapter.hides_moves) mountHiding(analysis, path);
analysis.start(firstNode());
analysis.on("go", () => keepForTab(`${path}/place`, analysis.node.path));
