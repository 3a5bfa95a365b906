/** The headline over the landscape, and the sign that work is going on. */

import { byId } from "./dom.ts";
import { Refusal } from "./engine.ts";
import type { Tone } from "./replies.ts";
import { word } from "./words.ts";

/** Quicker work shows no sign, which would only flicker. */
const PATIENCE_MS = 300;

interface Extras {
  answer?: string;
  note?: string;
  tone?: Tone | null;
}

let clock: number | undefined;

/** Fades what belongs to an earlier input, and puts it out of use. */
function setStale(isStale: boolean): void {
  document.body.classList.toggle("stale", isStale);
  for (const part of document.querySelectorAll<HTMLElement>(".result")) part.inert = isStale;
}

export function stopWorking(): void {
  clearInterval(clock);
  byId("working").hidden = true;
}

/** Also says that the work is done. */
export function announce(headline: string, { answer = "", note = "", tone }: Extras = {}): void {
  stopWorking();
  setStale(false);
  byId("sky").dataset.tone = tone ?? "";
  byId("answer").hidden = answer === "";
  for (const [id, text] of Object.entries({ answer, headline, note })) {
    // A screen reader would repeat text that is merely set again.
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
}

/** Says why nothing new is shown, and fades what is left of the last result. */
export function giveUp(headline: string, note = ""): void {
  announce(headline, { note });
  setStale(true);
}

export function showError(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  giveUp(word("no_result"), error instanceof Refusal ? error.message : word("failed"));
}

export function startWorking(): void {
  clearInterval(clock);
  const start = performance.now();
  clock = window.setInterval(() => {
    byId("working").hidden = false;
    // It is not made inert, which would take the keyboard's focus from it.
    document.body.classList.add("stale");
    byId("elapsed").textContent = `${Math.floor((performance.now() - start) / 1000)} s`;
  }, PATIENCE_MS);
}
