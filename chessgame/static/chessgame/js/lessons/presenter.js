import { get, post } from "../../../club/js/api.js";
import { byId, sleep, toast } from "../../../club/js/dom.js";
import { isPassing } from "../../../club/js/retrying.js";
import { connect } from "./connection.js";

/** @import { Lesson } from "./connection.js" */

const AFTER_A_FAILURE_MS = 500;

/**
 * Keeps the teacher's board and the class's the same: a step here is sent, and one that was made
 * on another device is followed. While the class is asked, the teacher may look elsewhere unseen.
 */
export class Presenter {
  /** The id of the chapter on the board. */
  chapter = "";
  #comments = /** @type {HTMLInputElement} */ (byId("show-comments"));
  /** What the class was last known to see, in the form that is sent. */
  #shown = "";
  /** The version at which the two boards last agreed. */
  #agreed = -1;
  /** The version of the chapter on the board. */
  #revision = 0;
  /** @type {{call: string, step: string}[]} each with where the teacher was on giving it */
  #orders = [];
  /** @type {Promise<void> | null} */
  #working = null;
  #analysis;
  #stage;
  #socket;

  /**
   * @param {import("../analysis/analysis.js").Analysis} analysis
   * @param {import("../analysis/stage.js").Stage} stage
   * @param {Lesson} lesson
   */
  constructor(analysis, stage, lesson) {
    this.#analysis = analysis;
    this.#stage = stage;
    this.lesson = lesson;
    this.#socket = connect(lesson.id, (news) => this.receive(news));
    analysis.on("draw", () => this.settle());
    this.#comments.addEventListener("change", () => this.settle());
    document.addEventListener("visibilitychange", () => document.hidden || this.#lookForEdits());
  }

  /** @param {Lesson} news */
  receive(news) {
    if (!news.live || news.study !== this.lesson.study) return location.reload();
    const count = (/** @type {Lesson} */ each) => each.question?.answered ?? 0;
    if (news.version - this.lesson.version < Number(count(news) < count(this.lesson))) return;
    this.lesson = news;
    this.#analysis.emit("lesson");
    this.settle();
  }

  /** Whether the teacher's board is at the position that the class sees. */
  get isWithClass() {
    const { chapter, path } = this.lesson;
    return chapter === this.chapter && String(path) === String(this.#analysis.node.path);
  }

  /** Settles once the two boards agree, as far as they may. */
  settle() {
    this.#working ??= Promise.resolve()
      .then(() => this.#work())
      .finally(() => {
        this.#working = null;
      });
    return this.#working;
  }

  /** @param {string} id */
  async open(id) {
    const chapter = await get(`chess/studies/${this.lesson.study}/chapters/${id}`);
    [this.chapter, this.#revision] = [id, chapter.version];
    this.#analysis.load(chapter, []);
    this.#stage.orient(chapter.orientation === "black" ? 1 : 0);
  }

  /**
   * It waits for the steps before it, and those after it wait for it.
   * @param {string} call such as "ask"
   */
  order(call) {
    if (this.#orders.at(-1)?.call !== call) this.#orders.push({ call, step: this.#step });
    return this.settle();
  }

  /** The study may have been changed in another tab. */
  async #lookForEdits() {
    const study = await get(`chess/studies/${this.lesson.study}`).catch(() => null);
    const chapter = study?.chapters.find((/** @type {any} */ { id }) => id === this.chapter);
    if (!(chapter?.version > this.#revision)) return;
    [this.chapter, this.#agreed] = ["", -1];
    this.settle();
  }

  get #step() {
    const { node } = this.#analysis;
    const orientation = this.#stage.board.bottom ? "black" : "white";
    const { chapter } = this;
    const comments = this.#comments.checked;
    return JSON.stringify({
      chapter,
      path: node.path,
      shapes: node.notes.shapes,
      comments,
      orientation,
    });
  }

  get #isBehindStudy() {
    const { chapter, board } = this.lesson;
    return chapter === this.chapter && (board?.revision ?? 0) > this.#revision;
  }

  async #work() {
    for (;;) {
      const [order] = this.#orders;
      const isAside = this.lesson.question?.status === "open" && !this.isWithClass;
      const step = order?.step ?? this.#step;
      // Looking ahead is no step, or revealing the answers would show the class the solution.
      if (isAside) this.#shown = step;
      if (this.#agreed >= 0 && step !== this.#shown) await this.#send(step);
      else if (order) await this.#obey(order.call);
      else if (this.lesson.version > this.#agreed || this.#isBehindStudy) await this.goToClass();
      else return;
    }
  }

  /** @param {string} call */
  async #obey(call) {
    const { id, version } = this.lesson;
    const news = await post(`chess/lessons/${id}/${call}`, {}, version).catch((error) => error);
    this.#orders.shift();
    if (news.code) toast(news.message);
    else this.receive(news);
    // Steps that were made meanwhile are not the class's to see.
    this.#shown = this.#step;
    if (news.code) this.#agreed = -1;
  }

  /** @param {string} step */
  async #send(step) {
    /** @type {Record<string, any> | null} */
    const reply = await new Promise((resolve) => {
      if (!this.#socket.send({ type: "show", ...JSON.parse(step) }, resolve)) resolve(null);
    });
    if (!reply || isPassing(reply)) return sleep(AFTER_A_FAILURE_MS);
    this.#shown = step;
    if (reply.code) toast(reply.detail);
    else this.#agreed = reply.version;
  }

  /** Brings the teacher's board to what the class sees, with any moves that the study lacks. */
  async goToClass() {
    const analysis = this.#analysis;
    const { version, chapter = "", path = [], board } = this.lesson;
    try {
      if (chapter !== this.chapter || this.#isBehindStudy) await this.open(chapter);
      if (!this.isWithClass) analysis.go(analysis.root.toward(path));
      for (const move of path.slice(analysis.node.path.length)) await analysis.play(move);
    } catch (error) {
      if (isPassing(error)) return sleep(AFTER_A_FAILURE_MS);
      toast(/** @type {Error} */ (error).message);
      this.#revision = board?.revision ?? 0;
    }
    this.#comments.checked = board?.comments ?? true;
    if (this.isWithClass) analysis.node.notes.shapes = board?.position.shapes ?? [];
    this.#stage.orient(board?.orientation === "black" ? 1 : 0);
    [this.#agreed, this.#shown] = [version, this.#step];
  }
}
