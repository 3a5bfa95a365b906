/** Gives jobs to a code worker, and ends the worker when a job passes its time limit. */

import CodeWorker from "./code.worker.ts?worker&inline";
import { cpuShare } from "./load.ts";
import type { Event, FromCode, Job, Setup } from "./messages.ts";

/** Time on top of the limit, for messages to arrive. */
const SLACK_MS = 150;

/** How long an unwanted job may take to finish. Past this, a new worker is the quicker way. */
const PATIENCE_MS = { python: 1500, javascript: 100 };

export interface Listener {
  /** A worker is being loaded. */
  loading(): void;
  /** A case has been run. */
  progress(): void;
}

export class Sandbox {
  #worker: Worker | undefined;
  #state: "loading" | "idle" | "running" | "finishing" = "loading";
  /** The job that waits for the worker. */
  #job: Job | undefined;
  #compile: Job | undefined;
  #limitMs = 0;
  #events: Event[] = [];
  #wake: () => void = () => {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly setup: Setup,
    readonly listener: Listener,
  ) {}

  /** Gives up on any job before this one. The judge speaks JSON. */
  start(job: string): void {
    this.#job = JSON.parse(job);
    if (this.#job?.isCompile) this.#compile = this.#job;
    this.#events = [];
    this.finish();
    if (!this.#worker) this.#load();
    else if (this.#state === "idle") this.#send();
  }

  cpuShare(): number {
    return cpuShare();
  }

  async next(): Promise<string> {
    while (this.#events.length === 0) await new Promise<void>((wake) => (this.#wake = wake));
    return JSON.stringify(this.#events.shift());
  }

  /** Stops listening to the job in hand, and leaves it a moment to end by itself. */
  finish(): void {
    if (this.#state !== "running") return;
    this.#state = "finishing";
    this.#after(PATIENCE_MS[this.setup.runtime], () => {
      this.stop();
      if (this.#job) this.#load();
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#state = "loading";
  }

  #load(): void {
    this.listener.loading();
    this.#worker = new CodeWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<FromCode>) => this.#hear(data);
    this.#worker.onerror = (error) => {
      error.preventDefault();
      this.#hear({ broken: error.message });
    };
    const compile = this.#job?.isCompile ? undefined : this.#compile;
    this.#worker.postMessage({ ...this.setup, compile } satisfies Setup);
  }

  #send(): void {
    if (!this.#job) return;
    this.#worker?.postMessage(this.#job);
    this.#limitMs = this.#job.limitMs;
    this.#restartClock(this.#job.startUpMs);
    this.#job = undefined;
    this.#state = "running";
  }

  #restartClock(extraMs = 0): void {
    this.#after(this.#limitMs + extraMs + SLACK_MS, () => {
      this.stop();
      this.#tell({ end: { ending: "outOfTime", status: 0, stdout: "", stderr: "", ms: this.#limitMs } });
    });
  }

  #hear(message: FromCode): void {
    if ("idle" in message) {
      clearTimeout(this.#timer);
      this.#state = "idle";
      this.#send();
    } else if ("broken" in message) {
      this.stop();
      this.#tell(message);
    } else if (this.#state === "running") {
      if ("line" in message) this.#restartClock();
      else this.finish();
      if (!("line" in message) || message.line !== "") this.listener.progress();
      this.#tell(message);
    }
  }

  #tell(event: Event): void {
    this.#events.push(event);
    this.#wake();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
