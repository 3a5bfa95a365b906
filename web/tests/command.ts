/** The native command, whose words and verdicts the page must match. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./site.ts";

/** Runs it in a new folder that holds `files`. */
export function stonehop(
  words: string[],
  files: Record<string, string> = {},
): { stdout: string; stderr: string } {
  const cwd = mkdtempSync(join(tmpdir(), "playground-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en" };
  const run = spawnSync(join(ROOT, "target/debug/stonehop"), words, { cwd, env, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  if (run.error) throw run.error;
  return run;
}

/** Without spaces and line breaks, which depend on the terminal. */
export function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}
