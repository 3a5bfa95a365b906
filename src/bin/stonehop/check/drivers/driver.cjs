// Loaded before a JavaScript solution. A method's file ends with a call of `stonehopRun`.
"use strict";

const fs = require("node:fs");

const FRAMES_SHOWN = 4;
const exit = process.exit.bind(process);
const [cases, answers] = process.argv.splice(2);

/** @type {string[] | undefined} */
let lines;

/** @param {(numbers: number[]) => unknown} solve */
function stonehopRun(solve) {
  const out = fs.openSync(answers, "a");
  for (const line of fs.readFileSync(cases, "utf8").trim().split("\n")) {
    const answer = solve(line.split(" ").map(Number));
    fs.writeSync(out, `${JSON.stringify(answer)}\n`);
  }
  exit(0);
}

/** The next line of input, as on judges that run bare V8. */
function readline() {
  lines ??= fs.readFileSync(0, "utf8").trimEnd().split("\n");
  return lines.shift();
}

if (cases !== undefined) {
  // A method's debug output should cost no time.
  Object.assign(console, { log() {}, error() {}, table() {} });
  // Its file may test itself, exit, or require the rest of a repository. None of that is the method.
  Object.assign(globalThis, { describe() {}, it() {}, test() {} });
  Object.assign(process, { exit() {} });
  const { prototype } = require("node:module");
  const load = prototype.require;
  /** @param {string} name */
  prototype.require = function (name) {
    try {
      return load.call(this, name);
    } catch {
      return new Proxy(() => {}, { get: () => () => {} });
    }
  };
}
Object.assign(globalThis, { stonehopRun, readline, print: console.log });

process.on("uncaughtException", (error) => {
  const [message, ...frames] = String(error?.stack ?? error).split("\n    at ");
  const call = frames.findIndex((frame) => frame.startsWith("stonehopCall"));
  const own = frames.slice(0, call < 0 ? undefined : call).filter((frame) => frame.includes("stonehop_solution"));
  fs.writeSync(2, `${[message, ...own.slice(0, FRAMES_SHOWN)].join("\n    at ")}\n`);
  exit(1);
});
