/** The page's side of judge.worker.ts. */

import url from "../../generated/check_bg.wasm?url";
import { moduleAt } from "../wasm.ts";
import JudgeWorker from "./judge.worker.ts?worker&inline";
import type { News, Request } from "./messages.ts";

const judgeModule = moduleAt(url);

let worker: Worker | undefined;

/** Starts a check. The last news is `checked` or `crash`. */
export function startCheck(request: Omit<Request, "module" | "pyodide">, hear: (news: News) => void): void {
  worker ??= new JudgeWorker();
  const judge = worker;
  const crash = (error: unknown): void => {
    if (worker !== judge) return;
    stopCheck();
    hear({ crash: String(error) });
  };
  judge.onmessage = ({ data }: MessageEvent<News>) => ("crash" in data ? crash(data.crash) : hear(data));
  judge.onerror = ({ message }) => crash(message);
  const pyodide = new URL("pyodide/", location.href).href;
  judgeModule().then((module) => judge.postMessage({ ...request, module, pyodide } satisfies Request), crash);
}

/** This ends the judge's own workers too. */
export function stopCheck(): void {
  worker?.terminate();
  worker = undefined;
}
