/** Drawing on a board: with the right button at any time, and by touch or keys while it is on. */
export class Pen {
  colour = "G";
  #isOn = false;
  /** @type {string | null} */
  #from = null;
  #squares;
  #onDraw;
  #onSketch;

  /**
   * @param {import("./squares.js").Squares} squares
   * @param {(code: string) => void} onDraw is given a shape, such as "Ge2e4"
   * @param {(code: string | null) => void} onSketch is given the one that is being drawn
   */
  constructor(squares, onDraw, onSketch) {
    this.#squares = squares;
    this.#onDraw = onDraw;
    this.#onSketch = onSketch;
    // Before the board's own listeners, which would move a piece.
    const first = { capture: true };
    const { element } = squares;
    element.addEventListener("pointerdown", (event) => this.#press(event), first);
    element.addEventListener("keydown", (event) => this.#key(event), first);
    element.addEventListener("click", (event) => event.detail || this.#pick(event), first);
    element.addEventListener("pointermove", (event) => event.buttons && this.#sketch(event));
    element.addEventListener("pointerup", (event) => this.#finish(squares.under(event), event));
    element.addEventListener("pointercancel", () => this.#finish(null));
  }

  /** @param {boolean} isOn */
  switch(isOn) {
    this.#isOn = isOn;
    this.#squares.element.toggleAttribute("data-drawing", isOn);
    this.#finish(null);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 2 && !this.#isOn) return;
    if (event.button !== 2) event.stopImmediatePropagation();
    this.#from = this.#squares.under(event);
    this.#squares.element.setPointerCapture(event.pointerId);
    this.#sketch(event);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") this.#finish(null);
    if (event.key === "Enter" || event.key === " ") this.#pick(event);
  }

  /**
   * With no pointer, a shape is its two squares in turn, or one square twice.
   * @param {Event} event
   */
  #pick(event) {
    const square = this.#squares.targetOf(event);
    if (!this.#isOn || !square) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (this.#from) return this.#finish(square);
    this.#from = square;
    this.#onSketch(this.colour + square);
  }

  /** @param {PointerEvent} event */
  #sketch(event) {
    if (this.#from) this.#onSketch(this.#code(this.#squares.under(event), event));
  }

  /**
   * @param {string | null} to
   * @param {MouseEvent} [event]
   */
  #finish(to, event) {
    if (!this.#from) return;
    const code = this.#code(to, event);
    this.#from = null;
    this.#onSketch(null);
    if (code) this.#onDraw(code);
  }

  /**
   * Shift makes it red, Alt blue, and both yellow.
   * @param {string | null} to
   * @param {MouseEvent} [event]
   */
  #code(to, event) {
    const held = Number(Boolean(event?.shiftKey)) + 2 * Number(Boolean(event?.altKey));
    const colour = [this.colour, "R", "B", "Y"][held];
    return to && colour + this.#from + (to === this.#from ? "" : to);
  }
}
