// A Parlour bot for either game, for Node 18 or later. Change `choose`, and measure it:
//
//   parlour duel bot.mjs computer:1 --game crazy-eights

import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

// Return one of view.legal_actions.
// view.state is the position: `fen` for chess; `hand`, `top` and `suit` for cards.
// view.moves is all that has been played.
function choose(view, random) {
  // Your ideas go here. This plays at random, and draws a card only when it must.
  const plays = view.legal_actions.filter((action) => action !== "draw" && action !== "pass");
  const choices = plays.length ? plays : view.legal_actions;
  return choices[Math.floor(random() * choices.length)];
}

// Math.random takes no seed, so games that used it could not be played again.
function seeded(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed}:${count++}`).digest().readUInt32BE() / 2 ** 32;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { view, random_seed } = JSON.parse(line);
  console.log(JSON.stringify({ action: choose(view, seeded(random_seed)) }));
}
