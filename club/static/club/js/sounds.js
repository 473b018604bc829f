import { preference } from "./preferences.js";

/** Each sound is a few notes: hertz, and seconds. */
const SOUNDS = {
  move: [[330, 0.07]],
  capture: [[247, 0.05], [196, 0.09]],
  draw: [[523, 0.04]],
  turn: [[587, 0.1], [784, 0.16]],
  low: [[880, 0.09], [880, 0.09], [880, 0.09]],
  end: [[392, 0.14], [494, 0.14], [587, 0.3]],
};

const STALE_MS = 1500;

let audio;

/** @returns {boolean} whether sound is wanted, and may be allowed */
function wake() {
  // Browsers refuse, with a warning, until the page has been touched.
  if (!preference("sounds") || navigator.userActivation?.hasBeenActive === false) return false;
  audio ??= new AudioContext();
  // It fails during a phone call.
  if (audio.state !== "running") audio.resume().catch(() => {});
  return true;
}

// Safari starts sound only inside a tap, and stops it again when the phone is locked. A finger
// counts as it lifts, and a dragged piece makes no click.
for (const type of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(type, wake, { capture: true, passive: true });
}
// The tap that switches sounds on comes before the choice is stored.
addEventListener("change", wake);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!wake()) return;
  let start = audio.currentTime;
  for (const [frequency, seconds] of SOUNDS[name]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop((start += seconds));
    // Or all that was held back would sound at once, at the next tap.
    setTimeout(() => volume.disconnect(), STALE_MS);
  }
}
