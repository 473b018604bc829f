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

let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Browsers refuse, with a warning, until the page has been touched.
  if (!preference("sounds") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  let start = audio.currentTime;
  for (const [frequency, seconds] of SOUNDS[name]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop((start += seconds));
  }
}
