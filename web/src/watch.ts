/** Watch: the step viewer of `explain --html`, with steps that the engine makes on demand. */

import { Viewer } from "../../src/render/viewer.js";
import { byId } from "./dom.ts";
import { call } from "./engine.ts";
import { announce, showError } from "./sky.ts";
import type { View } from "./view.ts";
import { word } from "./words.ts";

let viewer: Viewer | undefined;

export async function showWatch(view: View, onStep: (step: number) => void): Promise<void> {
  const outline = await call("watch", view.method);
  announce(word("watch_title"));
  const source = { outline, frame: (step: number) => call("frame", step) };
  const options = { step: view.step, isAnswerHidden: view.hidden, onStep, onError: showError };
  viewer = new Viewer(byId("viewer"), source, options);
  // A button that was clicked would keep Space and the arrow keys from the viewer.
  document.querySelector<HTMLElement>("button:focus:not(:focus-visible)")?.blur();
}

/** Returns the step that was shown, if any was. */
export function stopWatching(): number | undefined {
  const step = viewer?.step;
  viewer?.destroy();
  viewer = undefined;
  return step;
}
