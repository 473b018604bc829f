/** Reading aloud, where the device has a voice of its own for the page's language. */
import { byId } from "../../../club/js/dom.js";

const { lang } = document.documentElement;

// A voice that is not local would send the words to its maker.
const voice = () =>
  speechSynthesis.getVoices().find((each) => each.localService && each.lang.startsWith(lang));

/** @param {() => string} words */
export function mountSpeaking(words) {
  if (!("speechSynthesis" in window)) return;
  const offer = () => {
    byId("speak").hidden = !voice();
  };
  speechSynthesis.onvoiceschanged = offer;
  offer();
  byId("speak").addEventListener("click", () => {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words()), { voice: voice() }));
  });
}
