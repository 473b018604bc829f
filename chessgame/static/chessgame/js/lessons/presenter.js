import { get } from "../../../club/js/api.js";
import { byId, sleep, toast } from "../../../club/js/dom.js";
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
    this.chapter = id;
    this.#analysis.load(chapter, []);
    this.#stage.orient(chapter.orientation === "black" ? 1 : 0);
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

  async #work() {
    for (;;) {
      const isAside = this.lesson.question?.status === "open" && !this.isWithClass;
      // Looking ahead is no step, or revealing the answers would show the class the solution.
      if (isAside) this.#shown = this.#step;
      const hasStepped = this.#agreed >= 0 && this.#step !== this.#shown;
      if (hasStepped) await this.#send();
      else if (this.lesson.version > this.#agreed) await this.goToClass();
      else return;
    }
  }

  async #send() {
    const step = this.#step;
    /** @type {Record<string, any> | null} */
    const reply = await new Promise((resolve) => {
      if (!this.#socket.send({ type: "show", ...JSON.parse(step) }, resolve)) resolve(null);
    });
    if (!reply || reply.code === "unavailable") return sleep(AFTER_A_FAILURE_MS);
    this.#shown = step;
    if (reply.code) toast(reply.detail);
    else this.#agreed = reply.version;
  }

  /** Brings the teacher's board to what the class sees, with any moves that the study lacks. */
  async goToClass() {
    const analysis = this.#analysis;
    const { version, chapter = "", path = [], board } = this.lesson;
    try {
      if (chapter !== this.chapter) await this.open(chapter);
      if (!this.isWithClass) analysis.go(analysis.root.toward(path));
      for (const move of path.slice(analysis.node.path.length)) await analysis.play(move);
    } catch (error) {
      const { code, message } = /** @type {Error & {code: string}} */ (error);
      if (code === "offline") return sleep(AFTER_A_FAILURE_MS);
      toast(message);
    }
    if (this.isWithClass) analysis.node.notes.shapes = board?.position.shapes ?? [];
    this.#stage.orient(board?.orientation === "black" ? 1 : 0);
    [this.#agreed, this.#shown] = [version, this.#step];
  }
}
