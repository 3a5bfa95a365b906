/** Python, as Pyodide. Its side of a job is process.py. */

import type { loadPyodide } from "pyodide";
import type { Interpreter, Output } from "./messages.ts";
import processSource from "./process.py?raw";

const WASM_PAGE = 1 << 16;
/** Emscripten leaves this major device number free. */
const DEVICE = 80;

export async function loadPython(indexURL: string): Promise<Interpreter> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${indexURL}pyodide.mjs`
  );
  const pyodide = await loader.loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  const { FS } = pyodide;

  // Three devices hand over what is written to them at once, since the worker may be ended at any moment.
  let output: Output | undefined;
  for (const [index, name] of (["stdout", "stderr", "answers"] as const).entries()) {
    const decoder = new TextDecoder();
    const write = (_stream: unknown, bytes: Uint8Array, offset: number, length: number): number => {
      output?.[name](decoder.decode(bytes.subarray(offset, offset + length), { stream: true }));
      return length;
    };
    const device = FS.makedev(DEVICE, index);
    FS.registerDevice(device, { write, llseek: () => 0 } as Parameters<typeof FS.registerDevice>[1]);
    FS.mkdev(name, 0o666, device);
  }

  // Python raises MemoryError when its memory cannot grow.
  let memoryLimit = Number.POSITIVE_INFINITY;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * WASM_PAGE > memoryLimit)
      throw new RangeError("memory limit");
    return grow.call(this, pages);
  };

  const runProcess: (commandLine: string) => number = pyodide.runPython(`${processSource}\nrun`);
  const python: Interpreter = {
    isDead: false,
    run(job, jobOutput) {
      output = jobOutput;
      memoryLimit = job.memoryMib * 2 ** 20;
      for (const [name, text] of job.files) FS.writeFile(name, text);
      FS.writeFile("stdin", job.stdin);
      try {
        return runProcess(job.arguments.filter((word) => !word.startsWith("-")).join(" "));
      } catch (error) {
        // Most likely the browser's stack has overflowed, which Pyodide does not survive.
        python.isDead = true;
        jobOutput.stderr(`\nstonehop error: ${error}\n`);
        return 1;
      }
    },
  };
  return python;
}
