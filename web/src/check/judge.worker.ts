/** Runs crates/check. Python stays loaded from one check to the next. */

import init, { check } from "../../generated/check.js";
import type { News, Request } from "./messages.ts";
import { Sandbox } from "./sandbox.ts";

/** More news than this would only keep the page busy. */
const MS_BETWEEN_NEWS = 100;

const tell = (news: News): void => self.postMessage(news);

let python: Sandbox | undefined;
let cases = 0;
let lastNews = 0;

const listener = {
  loading(): void {
    if (cases === 0) tell({ loading: true });
  },
  progress(): void {
    cases += 1;
    if (performance.now() - lastNews < MS_BETWEEN_NEWS) return;
    lastNews = performance.now();
    tell({ cases });
  },
};

self.onmessage = async ({
  data: { module, pyodide, runtime, name, code, puzzle },
}: MessageEvent<Request>) => {
  cases = 0;
  const sandbox = (runtime === "python" && python) || new Sandbox({ runtime, pyodide }, listener);
  if (runtime === "python") python = sandbox;
  try {
    await init({ module_or_path: module });
    tell({ checked: JSON.parse(await check(name, code, puzzle, sandbox)) });
  } catch (error) {
    tell({ crash: String(error) });
  }
  if (sandbox === python) sandbox.finish();
  else sandbox.stop();
};
