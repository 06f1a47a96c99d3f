// Reading aloud. Only voices on the device are used, because others send the text to a server.

import { button } from "./dom.js";
import { say, setup } from "./language.js";

const speech = globalThis.speechSynthesis;

function voice() {
  const local = (speech?.getVoices() ?? []).filter((each) => each.localService);
  const tag = (/** @type {SpeechSynthesisVoice} */ each) => each.lang.replace("_", "-");
  return local.find((each) => tag(each) === setup.locale) ?? local.find((each) => tag(each).split("-")[0] === setup.lang);
}

export const hush = () => void (speech?.speaking && speech.cancel());

/** A button that is shown only if there is such a voice.
 * @param {() => string[]} phrases */
export function readAloud(phrases) {
  const control = button("speaker", say("Read aloud"), () => {
    if (speech.speaking) return hush();
    for (const phrase of phrases()) {
      speech.speak(Object.assign(new SpeechSynthesisUtterance(phrase), { voice: voice(), lang: setup.locale, rate: 0.9 }));
    }
  }, "quiet speak");
  control.hidden = !voice();
  return control;
}

// Voices can arrive after the page does.
speech?.addEventListener("voiceschanged", () => {
  for (const control of document.querySelectorAll(".speak")) control.toggleAttribute("hidden", !voice());
});
