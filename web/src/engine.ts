/** The page's side of engine.worker.ts. */

import url from "../generated/page_bg.wasm?url";
import type { Calls, Reply, Request, Result } from "./engine.worker.ts";
import EngineWorker from "./engine.worker.ts?worker&inline";
import { moduleAt } from "./wasm.ts";

/** The core's reason for not doing something, in words for the reader. */
export class Refusal extends Error {}

const pageModule = moduleAt(url);

class Engine {
  readonly worker = new EngineWorker();
  /** The calls that await a reply, oldest first. */
  readonly waiting: ((reply: Reply) => void)[] = [];
  readonly started = pageModule().then((module) => this.worker.postMessage(module));

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = ({ message }) => this.waiting.shift()?.({ crash: message });
  }
}

let engine: Engine | undefined;

function stop(): void {
  engine?.waiting.splice(0);
  engine?.worker.terminate();
  engine = undefined;
}

/** Ends any work in hand. Its calls never return, so nothing out of date is ever shown. */
export function interrupt(): void {
  if (engine?.waiting.length) stop();
}

export function call<Name extends keyof Calls>(
  name: Name,
  ...parameters: Parameters<Calls[Name]>
): Promise<Result<Name>> {
  engine ??= new Engine();
  const { worker, waiting, started } = engine;
  started.then(
    () => worker.postMessage({ name, parameters } satisfies Request),
    (error: unknown) => waiting.shift()?.({ crash: String(error) }),
  );
  return new Promise((resolve, reject) => {
    waiting.push((reply) => {
      if ("json" in reply) return resolve(JSON.parse(reply.json));
      if ("refusal" in reply) return reject(new Refusal(reply.refusal));
      stop();
      reject(new Error(reply.crash));
    });
  });
}
