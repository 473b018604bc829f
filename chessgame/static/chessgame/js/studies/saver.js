import { get, post } from "../../../club/js/api.js";
import { byId, set, sleep, write } from "../../../club/js/dom.js";
import { patiently } from "../../../club/js/retrying.js";
import { forTab, keepForTab } from "../../../club/js/tab-storage.js";
import { gettext } from "../../../club/js/wording.js";
import { flatten, grow, notesIn } from "../analysis/tree.js";
import { changeOf, merge } from "./merging.js";

/** @import { Edit, Node, Row } from "../analysis/tree.js" */
/** @import { Change } from "./merging.js" */
/** @typedef {{version: number, rules: string, nodes: Row[]}} Chapter */

const TYPING_PAUSE_MS = 600;
const MOST_AT_ONCE = 100;

/** @param {Edit} edit */
const subjectOf = (edit) => JSON.stringify([edit.type, edit.path, Object.keys(notesIn(edit))]);

/** Saves a chapter's edits as they are made. Those that wait outlast a reload. */
export class Saver {
  /** @type {Change[]} */
  #waiting;
  /** How many of them are on their way, and so must stay as they are. */
  #sent = 0;
  /** @type {Promise<void> | null} */
  #saving = null;
  #timer = 0;
  /** The page's tree lacks something that is stored. */
  #isBehind;
  #stored;
  #analysis;
  #path;

  /**
   * @param {import("../analysis/analysis.js").Analysis} analysis
   * @param {Chapter} chapter
   * @param {string} path of the chapter in the API
   */
  constructor(analysis, chapter, path) {
    this.#analysis = analysis;
    this.#stored = chapter;
    this.#path = path;
    this.#waiting = forTab(path) ?? [];
    this.#isBehind = this.#waiting.length > 0;
    analysis.on("edit", ({ edit, node }) => this.#note(edit, node));
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
    document.addEventListener("visibilitychange", () => this.save(!document.hidden));
    addEventListener("pageshow", ({ persisted }) => this.save(persisted));
    byId("save-again").addEventListener("click", () => this.save());
    byId("save-give-up").addEventListener("click", () => this.#giveUp());
    this.save();
  }

  get isSaved() {
    return this.#waiting.length === 0;
  }

  /** The chapter as the server last had it. */
  get stored() {
    return this.#stored;
  }

  /** @param {boolean} looksAgain whether to fetch what another tab may have done, too */
  save(looksAgain = false) {
    clearTimeout(this.#timer);
    this.#saving ??= this.#saveAll(looksAgain).finally(() => {
      this.#saving = null;
    });
    return this.#saving;
  }

  /** @type {(edit: Edit, node: Node) => void} */
  #note(edit, node) {
    const last = this.#waiting.slice(this.#sent).at(-1);
    if (edit.type === "note" && last && subjectOf(last.edit) === subjectOf(edit)) last.edit = edit;
    else this.#waiting.push(changeOf(node, edit));
    keepForTab(this.#path, this.#waiting);
    if (!this.#saving) this.#say("saving", gettext("Saving…"));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), edit.type === "note" ? TYPING_PAUSE_MS : 0);
  }

  /** @param {boolean} looksAgain */
  async #saveAll(looksAgain) {
    try {
      if (looksAgain) await this.#catchUp();
      while (!this.isSaved || this.#isBehind) {
        await (this.isSaved ? this.#catchUp() : this.#saveSome());
        // Someone who types on is saved now and then, not at every letter.
        if (!this.isSaved) await sleep(TYPING_PAUSE_MS);
      }
      this.#say("saved", gettext("Saved"));
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#say("refused", gettext("Not saved. %(why)s", { why: message }));
    }
    this.#sent = 0;
  }

  async #saveSome() {
    const { version, nodes } = this.#stored;
    const root = grow(nodes);
    this.#sent = Math.min(this.#waiting.length, MOST_AT_ONCE);
    const fitted = await merge(grow(nodes), this.#waiting.slice(0, this.#sent));
    this.#waiting.splice(0, this.#sent, ...fitted);
    keepForTab(this.#path, this.#waiting);
    this.#sent = Math.min(fitted.length, MOST_AT_ONCE);
    const edits = (await merge(root, fitted.slice(0, this.#sent))).map(({ edit }) => edit);
    if (!edits.length) return;
    try {
      const saved = await this.#patiently(() => post(`${this.#path}/edit`, { version, edits }));
      this.#stored = { ...this.#stored, version: saved.version, nodes: flatten(root) };
      this.#waiting.splice(0, this.#sent);
      keepForTab(this.#path, this.#waiting);
    } catch (error) {
      const { chapter } = /** @type {{chapter?: Chapter}} */ (error);
      if (!chapter) throw error;
      [this.#stored, this.#isBehind] = [chapter, true];
    }
    this.#sent = 0;
  }

  /** Shows what is stored, unless more edits have been made meanwhile. */
  async #catchUp() {
    /** @type {Chapter} */
    const chapter = await this.#patiently(() => get(this.#path));
    this.#isBehind ||= chapter.version !== this.#stored.version;
    this.#stored = chapter;
    if (!this.#isBehind || !this.isSaved) return;
    this.#isBehind = false;
    this.#analysis.load(chapter, this.#analysis.node.path);
  }

  /** @param {() => Promise<any>} call */
  #patiently(call) {
    const words = gettext("Not saved yet. Trying again…");
    return patiently(call, () => this.isSaved || this.#say("waiting", words));
  }

  #giveUp() {
    [this.#waiting, this.#isBehind] = [[], true];
    keepForTab(this.#path, []);
    this.save();
  }

  /** @type {(state: string, words: string) => void} */
  #say(state, words) {
    set(byId("saving"), { "data-state": state });
    write(byId("saving-words"), words);
    write(byId("saving-alert"), ["saved", "saving"].includes(state) ? "" : words);
  }
}
