import { readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { initSync, words } from "./generated/page.js";

/** What Pyodide needs to start. */
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

initSync({ module: readFileSync("generated/page_bg.wasm") });
const table = { en: JSON.parse(words("en")), zh: JSON.parse(words("zh")) };
const needsScript = `<noscript>${table.en.needs_script} ${table.zh.needs_script}</noscript>`;

const site: Plugin = {
  name: "site",
  buildStart() {
    writeFileSync("generated/words.json", JSON.stringify(table));
  },
  // The drawings take their colours from the page's variables, so they must be part of the page.
  transformIndexHtml: (page) =>
    page
      .replace("<!-- art.svg -->", readFileSync("src/art.svg", "utf8"))
      .replace("<!-- needs_script -->", needsScript),
  generateBundle() {
    for (const name of PYODIDE_FILES) {
      this.emitFile({
        type: "asset",
        fileName: `pyodide/${name}`,
        source: readFileSync(`node_modules/pyodide/${name}`),
      });
    }
  },
};

export default defineConfig({
  base: "./",
  plugins: [site],
  worker: { format: "es" },
  build: {
    // The first browsers with `light-dark()`.
    target: ["chrome123", "firefox120", "safari17.5"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
  },
});
