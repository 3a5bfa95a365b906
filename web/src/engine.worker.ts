/** Runs crates/page, so that long work never freezes the page. Its first message is the module. */

import type { Frame, Outline } from "../../src/render/viewer.js";
import init, { Session } from "../generated/page.js";
import type { Case, Solved, Turn } from "./replies.ts";
import type { Method, Puzzle } from "./view.ts";

let session: Session;

const calls = {
  read(lang: string, puzzle: Puzzle, text: string, index: number): Case {
    const next = new Session(lang, puzzle, text, index);
    session?.free();
    session = next;
    return JSON.parse(session.describe());
  },
  solve: (hidden: boolean, width: number): Solved => JSON.parse(session.solve(hidden, width)),
  play: (stops: string[], hidden: boolean, hint: boolean): Turn =>
    JSON.parse(session.play(stops, hidden, hint)),
  watch: (method: Method): Outline => JSON.parse(session.watch(method)),
  frame: (step: number): Frame => JSON.parse(session.frame(step)),
};

export type Calls = typeof calls;
export type Request = { name: keyof Calls; parameters: unknown[] };
/** A refusal is a sentence for the reader. After a crash the worker is of no more use. */
export type Reply = { value: unknown } | { refusal: string } | { crash: string };

let ready: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) {
    ready = init({ module_or_path: data });
    return;
  }
  const { name, parameters } = data as Request;
  let reply: Reply;
  try {
    await ready;
    reply = { value: Reflect.apply(calls[name], calls, parameters) };
  } catch (error) {
    reply = typeof error === "string" ? { refusal: error } : { crash: String(error) };
  }
  self.postMessage(reply);
};
