/** As much of Node.js as the command's driver and the usual solutions need. */

import type { Interpreter, Job, Output } from "./messages.ts";
import { Stdin } from "./stdin.ts";

const SOLUTION = "stonehop_solution.cjs";
const DRIVER = "driver.cjs";
const ANSWERS_DESCRIPTOR = 3;

/** Thrown to leave the solution's code when it exits. */
const EXIT = Symbol("exit");

const pristine = Object.getOwnPropertyDescriptors(globalThis);
// biome-ignore lint/security/noGlobalEval: this worker exists to run the reader's code
const evaluate = globalThis.eval;
const { setTimeout, clearTimeout, performance } = globalThis;

/** In the words of Node.js, so that the judge blames the page and not the solution. */
function lacking(name: string): never {
  throw new Error(`Cannot find module '${name}'`);
}

/** A module of which only these members are there. */
function part<T extends object>(name: string, members: T): T {
  const isMissing = (key: string | symbol): boolean =>
    typeof key === "string" && !/^(default|then)$/.test(key);
  return new Proxy(members, {
    get: (_, key) =>
      key in members || !isMissing(key) ? Reflect.get(members, key) : lacking(`${name}.${String(key)}`),
  });
}

function printed(items: unknown[]): string {
  const text = (item: unknown): string => {
    if (typeof item === "bigint") return `${item}n`;
    return typeof item === "object" && item !== null ? JSON.stringify(item) : String(item);
  };
  const [first, ...rest] = items;
  const start =
    typeof first === "string"
      ? first.replace(/%[dis]/g, (it) => (rest.length ? text(rest.shift()) : it))
      : first;
  return `${(items.length > 0 ? [start, ...rest] : []).map(text).join(" ")}\n`;
}

/** A file as a function. Its first line stays its first, and it may await. */
function compile(name: string, text: string): (...parameters: unknown[]) => Promise<void> {
  const body = text.replace(/^#!/, "//");
  return evaluate(`(async function (exports, require, module) { ${body}\n})\n//# sourceURL=${name}`);
}

/** Only an `error` event tells the line of a syntax error. */
function syntaxError(error: unknown, text: string): string {
  const lines = text.split("\n");
  let place = "";
  const note = (event: ErrorEvent): void => {
    event.preventDefault();
    const number = Math.min(event.lineno, lines.length);
    place = `${SOLUTION}:${number}\n${lines[number - 1] ?? ""}\n\n`;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return `${place}${error}\n`;
}

function restoreGlobals(): void {
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!Object.hasOwn(pristine, name)) Reflect.deleteProperty(globalThis, name);
  }
  Object.defineProperties(globalThis, pristine);
}

/** One run of `node --require driver.cjs SOLUTION ...`. */
class Process {
  #status: number | undefined;
  #onUncaught: (error: unknown) => void = () => this.#exit(1);
  readonly #timers = new Set<unknown>();
  readonly #files: Map<string, string>;
  readonly #stdin: Stdin;

  constructor(
    readonly job: Job,
    readonly output: Output,
  ) {
    this.#files = new Map(job.files);
    this.#stdin = new Stdin(job.stdin);
  }

  async run(): Promise<number> {
    const modules = this.#modules();
    class Module {
      exports = {};
      constructor(readonly filename: string) {}
      require(name: string): unknown {
        const bare = name.replace(/^node:/, "");
        return bare === "module" ? Module : (modules.get(bare) ?? lacking(name));
      }
    }
    const main = new Module(SOLUTION);
    const load = (module: Module): void => {
      const require = Object.assign((name: string) => module.require(name), { main });
      const start = compile(module.filename, this.#files.get(module.filename) ?? "");
      start.call(module.exports, module.exports, require, module).catch((error) => this.#uncaught(error));
    };

    this.#setGlobals(modules.get("process"));
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      this.#uncaught(event.reason);
    };
    load(new Module(DRIVER));
    load(main);
    this.#later(() => this.#stdin.flow());
    while (this.#status === undefined && this.#timers.size > 0) await new Promise((wake) => setTimeout(wake));
    for (const timer of this.#timers) clearTimeout(timer as number);
    restoreGlobals();
    return this.#status ?? 0;
  }

  #exit(status = 0): never {
    this.#status ??= status;
    throw EXIT;
  }

  #uncaught(error: unknown): void {
    try {
      if (error !== EXIT) this.#onUncaught(error);
    } catch {
      this.#status ??= 1;
    }
  }

  #later(action: () => void, ms = 0): unknown {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      try {
        action();
      } catch (error) {
        this.#uncaught(error);
      }
    }, ms);
    this.#timers.add(timer);
    return timer;
  }

  #write(descriptor: number, text: unknown): void {
    // The solution may have caught what `exit` throws.
    if (this.#status !== undefined) throw EXIT;
    const { stdout, stderr, answers } = this.output;
    (descriptor === ANSWERS_DESCRIPTOR ? answers : descriptor === 2 ? stderr : stdout)(String(text));
  }

  #modules(): Map<string, unknown> {
    const after = this.job.arguments.findIndex((word) => word.startsWith("stonehop_solution")) + 1;
    const process = {
      argv: ["node", SOLUTION, ...this.job.arguments.slice(after)],
      env: {},
      platform: "linux",
      stdin: part("process.stdin", this.#stdin.stream),
      stdout: { write: (text: unknown) => this.#write(1, text) },
      stderr: { write: (text: unknown) => this.#write(2, text) },
      cpuUsage: () => ({ user: Math.round(performance.now() * 1000), system: 0 }),
      exit: (status?: number) => this.#exit(status),
      on: (event: string, handler: (error: unknown) => void) => {
        if (event === "uncaughtException") this.#onUncaught = handler;
      },
    };
    const fs = {
      openSync: (name: string) => (name === "answers" ? ANSWERS_DESCRIPTOR : lacking("fs.openSync")),
      readFileSync: (name: string | number) =>
        name === 0 || name === "/dev/stdin"
          ? this.job.stdin
          : (this.#files.get(String(name)) ?? lacking(String(name))),
      writeSync: (descriptor: number, text: unknown) => this.#write(descriptor, text),
    };
    const readline = part("readline", { createInterface: () => this.#stdin.lineReader() });
    return new Map<string, unknown>([
      ["process", part("process", process)],
      ["fs", part("fs", fs)],
      ["readline", readline],
      ["readline/promises", readline],
    ]);
  }

  #setGlobals(process: unknown): void {
    const writer =
      (descriptor: number) =>
      (...items: unknown[]) =>
        this.#write(descriptor, printed(items));
    const [log, error] = [writer(1), writer(2)];
    const ignore = (): void => {};
    const setTimeout = (action: () => void, ms?: number): unknown => this.#later(action, ms);
    Object.assign(globalThis, {
      process,
      global: globalThis,
      console: {
        log,
        info: log,
        debug: log,
        table: log,
        error,
        warn: error,
        assert: ignore,
        time: ignore,
        timeEnd: ignore,
      },
      setTimeout,
      setImmediate: setTimeout,
      clearTimeout: (timer: number) => this.#timers.delete(timer) && clearTimeout(timer),
      Buffer: part("Buffer", {}),
    });
  }
}

export const node: Interpreter = {
  isDead: false,
  run(job, output) {
    if (!job.arguments.includes("--check")) return new Process(job, output).run();
    const text = new Map(job.files).get(SOLUTION) ?? "";
    try {
      compile(SOLUTION, text);
      return 0;
    } catch (error) {
      output.stderr(syntaxError(error, text));
      return 1;
    }
  },
};
