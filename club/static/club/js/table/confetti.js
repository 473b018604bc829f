import { make } from "../dom.js";

const PIECES = 70;
const COLOURS = ["--gold", "--brand", "--shape-red", "--shape-blue", "--shape-yellow"];

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/** A short shower over the page, which takes no tap and leaves nothing behind. */
export async function throwConfetti() {
  const sky = document.body.appendChild(make("div", { class: "confetti", "aria-hidden": "true" }));
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(make("i"));
    piece.style.background = `var(${COLOURS[index % COLOURS.length]})`;
    const [start, spin] = [between(0, 100), between(-900, 900)];
    const frames = {
      translate: [`${start}vw -5vh`, `${start + between(-15, 15)}vw 105vh`],
      rotate: ["1 1 1 0deg", `1 1 1 ${spin}deg`],
    };
    const timing = { duration: between(1400, 2400), delay: between(0, 600), easing: "ease-in" };
    return piece.animate(frames, { ...timing, fill: "both" }).finished;
  });
  await Promise.allSettled(falls);
  sky.remove();
}
