/** Runs the reader's code, one job at a time. It may be ended at any moment. */

import type { FromCode, Interpreter, Job, Run, Setup } from "./messages.ts";
import { node } from "./node.ts";
import { loadPython } from "./python.ts";

/** In characters. An answer is one word, so this much output is wrong however it goes on. */
const OUTPUT_LIMIT = 1 << 20;

// The solution shares this worker, and may replace what is global.
const post: (message: FromCode) => void = self.postMessage.bind(self);
const now = performance.now.bind(performance);

let interpreter: Interpreter;

async function setUp({ runtime, pyodide, compile }: Setup): Promise<void> {
  interpreter = runtime === "python" ? await loadPython(pyodide) : node;
  const ignore = (): void => {};
  if (compile) await interpreter.run(compile, { stdout: ignore, stderr: ignore, answers: ignore });
}

async function run(job: Job): Promise<void> {
  let [stdout, stderr, line] = ["", "", ""];
  let since = now();
  let hasEnded = false;
  const end = (ending: Run["ending"], status: number): void => {
    if (!hasEnded) post({ end: { ending, status, stdout, stderr, ms: now() - since } });
    hasEnded = true;
  };
  const status = await interpreter.run(job, {
    stdout(text) {
      if (!hasEnded) stdout += text;
      if (stdout.length > OUTPUT_LIMIT) end("tooMuchOutput", 0);
    },
    stderr(text) {
      // A crash is told at the end.
      stderr += text;
      if (stderr.length > 2 * OUTPUT_LIMIT) stderr = stderr.slice(-OUTPUT_LIMIT);
    },
    answers(text) {
      const lines = (line + text).split("\n");
      line = lines.pop() ?? "";
      for (const each of lines) post({ line: each.slice(0, OUTPUT_LIMIT) });
      since = now();
    },
  });
  end("exited", status);
}

self.addEventListener("message", async ({ data }: MessageEvent<Setup | Job>) => {
  try {
    if ("runtime" in data) await setUp(data);
    else await run(data);
    if (!interpreter.isDead) post({ idle: true });
  } catch (error) {
    post({ broken: String(error) });
  }
});
