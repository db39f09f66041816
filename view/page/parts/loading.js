// Shows that the server is at work, how far it has come, and why it has failed.

/** @import { Answers } from "../types.js" */
import { Problem, Unreachable, call } from "../base/api.js";
import { fill, html, styled } from "../base/dom.js";
import { button, messageList } from "./controls.js";

export class ProgressBar {
  element = html("div", { class: "progress", role: "progressbar", "aria-label": "Progress" });

  /** @param {number} share From 0 to 1. At either end nobody knows how long the rest takes. */
  set(share) {
    this.element.classList.toggle("known", share > 0 && share < 1);
    styled(this.element, { "--share": share }).setAttribute("aria-valuenow", String(Math.round(share * 100)));
  }
}

/**
 * Makes a call, with its progress and a way to stop it in `place`. If it fails, that says why and offers another try.
 * @template {keyof Answers} Name
 * @param {Element} place
 * @param {Name} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Name]>}
 */
export async function loadInto(place, name, request, signal) {
  const [progress, stopper] = [new ProgressBar(), new AbortController()];
  const stop = button("stop", "Stop", () => stopper.abort(), "small quiet");
  fill(place, html("div", "loading", html("span", {}, "Reading the traces…"), progress.element, stop));
  try {
    const either = AbortSignal.any(signal ? [signal, stopper.signal] : [stopper.signal]);
    return await call(name, request, { signal: either, onProgress: (share) => progress.set(share) });
  } catch (error) {
    if (!stopper.signal.aborted && !(error instanceof Problem || error instanceof Unreachable)) throw error;
    const text = stopper.signal.aborted ? "stopped" : /** @type {Error} */ (error).message;
    await new Promise((again) => {
      const message = messageList([{ weight: stopper.signal.aborted ? "note" : "fault", text }]);
      fill(place, html("div", "loading ended", message, button(null, "Try again", again, "small")));
    });
    return loadInto(place, name, request, signal);
  }
}
