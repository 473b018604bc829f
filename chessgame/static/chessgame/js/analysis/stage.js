import { byId, isPageKey, set, toast } from "../../../club/js/dom.js";
import { Board } from "../board/board.js";
import { Pen } from "../board/pen.js";
import { listenToTyping } from "../notation.js";
import { sideToMove } from "../position.js";
import { positionOf } from "./words.js";

/** @import { Shape } from "../board/shapes.js" */

/** The analysis board itself, with its pen and its typed moves. */
export class Stage {
  /** @type {Map<string, Shape[]>} what is drawn besides the position's own shapes, by whom */
  #overlays = new Map();
  #analysis;

  /**
   * @param {import("./analysis.js").Analysis} analysis
   * @param {import("../board/source.js").Side} bottom
   */
  constructor(analysis, bottom) {
    this.#analysis = analysis;
    const source = { position: () => this.#position(), act: analysis.play.bind(analysis) };
    // A move that is made before the legal ones have come waits for them, as a premove does.
    const options = { bottom, premoves: true, pawnsPromote: analysis.rules === "standard" };
    this.board = new Board(byId("board"), source, options);
    this.#mountPen();
    this.#mountTyping();
    byId("flip").addEventListener("click", () => this.orient(this.board.bottom ? 0 : 1));
    document.addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() === "f" && isPageKey(event)) byId("flip").click();
    });
    analysis.on("draw", () => {
      this.board.update();
      this.#drawShapes();
    });
    analysis.on("online", (online) => set(byId("offline"), { hidden: online }));
    set(byId("stage"), { "data-bottom": bottom });
  }

  /** @param {import("../board/source.js").Side} side */
  orient(side) {
    this.board.orient(side);
    set(byId("stage"), { "data-bottom": side });
    this.#analysis.emit("draw");
  }

  /**
   * @param {string} owner
   * @param {Shape[]} shapes
   */
  overlay(owner, shapes) {
    this.#overlays.set(owner, shapes);
    this.#drawShapes();
  }

  /** @returns {import("../board/source.js").Position} */
  #position() {
    const { node, facts } = this.#analysis;
    const legal = facts?.moves.map(({ uci }) => uci ?? "");
    return {
      ...positionOf(node.row),
      legal,
      side: legal?.length === 0 ? null : sideToMove(node.fen),
    };
  }

  #drawShapes() {
    const { node, exercise } = this.#analysis;
    const own = exercise ? [] : node.notes.shapes.map((code) => ({ code }));
    this.board.draw([...this.#overlays.values(), own].flat());
  }

  #mountPen() {
    const analysis = this.#analysis;
    /** Drawing a shape again takes it away, or gives it the new colour. @param {string} code */
    const draw = (code) => {
      const { shapes } = analysis.node.notes;
      const others = shapes.filter((each) => each.slice(1) !== code.slice(1));
      analysis.edit({ type: "note", shapes: shapes.includes(code) ? others : [...others, code] });
    };
    const sketch = (/** @type {string | null} */ code) =>
      this.overlay("pen", code ? [{ code }] : []);
    const pen = new Pen(this.board.squares, draw, sketch);
    byId("pen").addEventListener("click", () => {
      const isOn = byId("pen").ariaPressed !== "true";
      set(byId("pen"), { "aria-pressed": String(isOn) });
      byId("pen-tools").hidden = !isOn;
      pen.switch(isOn);
    });
    byId("pen-tools").addEventListener("change", ({ target }) => {
      pen.colour = /** @type {HTMLInputElement} */ (target).value;
    });
    byId("pen-clear").addEventListener("click", () => analysis.edit({ type: "note", shapes: [] }));
  }

  #mountTyping() {
    listenToTyping((move) =>
      this.#analysis.play(move).then(
        () => true,
        (error) => toast(error.message),
      ),
    );
  }
}
