/**
 * What the three threads of a check say to each other.
 *
 *     the page  ──Request──▶  judge.worker  ──Job──▶  code.worker
 *               ◀──News────   (crates/check) ◀─Event─  (the solution)
 */

import type { Puzzle } from "../view.ts";
import type { Lang } from "../words.ts";

export type Runtime = "python" | "javascript";

export interface Request {
  module: WebAssembly.Module;
  /** The address of the folder that holds Pyodide. */
  pyodide: string;
  runtime: Runtime;
  name: string;
  code: string;
  puzzle: Puzzle;
}

export type News =
  { loading: true } | { cases: number } | { checked: Record<Lang, Checked> } | { crash: string };

export type Block =
  { kind: "prose" | "verbatim"; text: string } | { kind: "cause"; title: string; text: string };

export interface Report {
  parts: { verdict: string; headline: string; rows: [label: string, value: string][]; blocks: Block[] };
  cause: string | null;
  puzzle: Puzzle;
  /** The smallest failing input, with commas between its numbers. */
  numbers: string | null;
  /** The line at which the code crashed. */
  line: number | null;
}

/** A report, or the reason why there is none. */
export type Checked = Report | { trouble: string; needsCommand: boolean };

/** One run of a command line, as if in a process of its own. */
export interface Job {
  files: [name: string, text: string][];
  arguments: string[];
  stdin: string;
  /** How long it may go without a line in the file named `answers`. */
  limitMs: number;
  /** How much longer it may take for its first line. */
  startUpMs: number;
  memoryMib: number;
  /** Whether later jobs need the files that it writes. */
  isCompile: boolean;
}

export interface Run {
  ending: "exited" | "outOfTime" | "tooMuchOutput";
  status: number;
  stdout: string;
  stderr: string;
  /** Since its start, or its last line of answers. */
  ms: number;
}

export type Event = { line: string } | { end: Run } | { broken: string };

/** The first message to a code worker. */
export interface Setup {
  runtime: Runtime;
  pyodide: string;
  /** The compile step again, for a worker that replaces another. */
  compile?: Job;
}

/** A code worker says `idle` whenever it can take a job. */
export type FromCode = Event | { idle: true };

/** Where a running job's output goes. */
export interface Output {
  stdout(text: string): void;
  stderr(text: string): void;
  answers(text: string): void;
}

export interface Interpreter {
  /** Returns the exit status. */
  run(job: Job, output: Output): number | Promise<number>;
  /** Whether it must be replaced before the next job. */
  isDead: boolean;
}
