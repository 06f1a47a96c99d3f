// Clearing the answers on a phone that was put down or passed on.

import { button, dialog, h } from "./dom.js";
import { say, setup } from "./language.js";

const WARNING_MINUTES = 2;
const MINUTE = 60_000;

/** @type {(hasAnswers: () => boolean, clear: () => void) => void} */
export function watchIdling(hasAnswers, clear) {
  let lastUsed = Date.now();
  /** @type {HTMLDialogElement | null} */
  let warning = null;

  // By the clock and not by a timer, since a sleeping phone stops timers.
  function check() {
    const idle = (Date.now() - lastUsed) / MINUTE - setup.idleMinutes;
    if (idle < 0 || !hasAnswers()) return;
    if (idle >= WARNING_MINUTES) return clear();
    if (warning?.open) return;
    const body = h("p", {}, say("To keep them private, your answers will be cleared in {minutes} minutes.", { minutes: WARNING_MINUTES }));
    warning = dialog(say("Are you still there?"), [body], (close) => [button("check", say("Keep my answers"), close, "primary")]);
    warning.addEventListener("close", () => (lastUsed = Date.now()));
  }

  for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
    addEventListener(type, () => {
      check();
      if (!warning?.open) lastUsed = Date.now();
    }, { passive: true, capture: true });
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, 5000);
}
