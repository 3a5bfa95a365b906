import assert from "node:assert/strict";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { stonehop } from "./command.ts";
import { site } from "./setup.ts";
import { shows } from "./site.ts";
import { pythonFrog, SOLUTIONS } from "./solutions.ts";

async function openCheck(puzzle = "frog"): Promise<Page> {
  const page = await site.open(`mode=check&puzzle=${puzzle}`);
  await page.locator(".cm-content").waitFor();
  return page;
}

/** Does what starts a check, and waits for the report that replaces the present one. */
async function reportOf(page: Page, start: () => Promise<void>): Promise<void> {
  await page.locator("#report").evaluate((report) => report.replaceChildren());
  await start();
  await page.locator(".verdict, .trouble").waitFor();
}

function openFile(page: Page, name: string, code: string): Promise<void> {
  return page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(code) });
}

/** Compares the page's report with the command's, and returns the verdict and the cause. */
async function compare(page: Page, name: string, code: string): Promise<[string, string | null]> {
  const verdict = await page.innerText(".verdict code");
  const cause = (await page.getAttribute(".verdict", "data-cause")) || null;
  const input = ["AC", "CE"].includes(verdict)
    ? undefined
    : await page.locator("#report dd").first().innerText();
  const native = JSON.parse(stonehop(["check", name, "--json"], { [name]: code }).stdout);
  assert.deepEqual([verdict, cause, input], [native.verdict, native.cause, native.input], code);
  return [verdict, cause];
}

test("verdicts, causes and smallest inputs are the command's", async () => {
  const page = await openCheck();
  for (const [verdict, cause, extension, code] of SOLUTIONS) {
    const name = `solution.${extension}`;
    await reportOf(page, () => openFile(page, name, code));
    assert.deepEqual(await compare(page, name, code), [verdict, cause], code);
  }
});

test("each sample has a mistake that is named, and its input can be drawn", async () => {
  const page = await openCheck();
  for (const puzzle of ["Frog Jump", "Slab Jump"]) {
    for (const [language, name] of [
      ["JavaScript", "solution.js"],
      ["Python", "solution.py"],
    ] as const) {
      await page.getByRole("button", { name: puzzle }).click();
      await page.getByRole("button", { name: language }).click();
      await page.click("#sample");
      await page.locator(".cause").waitFor();
      const code = (await page.locator(".cm-line").allTextContents()).join("\n");
      assert.notEqual((await compare(page, name, code))[1], null);
    }
  }
  const input = await page.locator("#report dd").first().innerText();
  await page.getByRole("button", { name: "See this input drawn" }).click();
  await page.locator("#answer").waitFor();
  assert.equal(await page.inputValue("#input"), input);
});

test("an endless loop is ended, and leaves the page and the next check alive", async () => {
  const page = await openCheck();
  for (const [name, endless, next] of [
    ["a.js", "function canCross(stones) { for (;;); }", "function canCross(stones) {}"],
    ["a.py", "def canCross(stones):\n    while True:\n        pass", "def canCross(stones):\n    pass"],
  ] as const) {
    await reportOf(page, () => openFile(page, name, endless));
    assert.equal(await page.getAttribute(".verdict", "data-cause"), "endless");
    await reportOf(page, () => openFile(page, name, next));
    assert.equal(await page.getAttribute(".verdict", "data-cause"), "no-return");
  }
});

test("a check goes on in a new worker after a time-out, and finds its cause", async () => {
  const page = await openCheck();
  await reportOf(page, () => openFile(page, "a.py", pythonFrog("k - 1, k, k + 1").replace("@cache", "")));
  assert.equal(await page.getAttribute(".verdict", "data-cause"), "exponential");
});

test("a check can be cancelled, and JavaScript never loads Python", async () => {
  const page = await openCheck();
  // Each call is within the time limit, so the check would go on for minutes.
  await openFile(
    page,
    "a.js",
    "function canCross() { for (const end = Date.now() + 900; Date.now() < end; ); }",
  );
  await page.locator("#code").getByRole("button", { name: "Cancel" }).click();
  await shows(page, ".trouble", "Cancelled");
  assert.deepEqual(
    site.requests.filter((name) => name.startsWith("pyodide")),
    [],
  );
});

test("typed code outlasts a reload, stays out of the address, and is not run by it", async () => {
  const page = await openCheck();
  await page.getByRole("button", { name: "JavaScript" }).click();
  await page.fill(".cm-content", "function canCross(stones) {\n  throw new Error('<b>mine</b>');\n}");
  await page.reload();
  await shows(page, ".cm-content", "<b>mine</b>");
  assert.ok(await page.isVisible(".invitation"));
  assert.ok(await page.isHidden("#sample"));
  assert.doesNotMatch(page.url(), /mine/);

  await reportOf(page, () => page.press(".cm-content", "Control+Enter"));
  await shows(page, "#report pre", "<b>mine</b>");
  assert.equal(await page.locator("#report b").count(), 0);
  await page.getByRole("button", { name: "Go to the line" }).click();
  await page.keyboard.type("return;");
  await page.locator("#edited").waitFor();
  assert.equal(await page.locator(".cm-line").nth(1).textContent(), "return;");
});

test("a dropped file of another language gets the command to run", async () => {
  const page = await openCheck();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["class Solution {};"], "mine.cpp"));
    return transfer;
  });
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await shows(page, "#command", "stonehop check mine.cpp");
});

test("what the browser lacks is no verdict on the solution", async () => {
  const page = await openCheck();
  const deep = `function countOperations(n, m) {
    const fewest = new Map([[m, 0]]);
    const from = (k) => {
      if (k > m) return Infinity;
      if (!fewest.has(k)) {
        let best = Infinity;
        for (let d = 2; d * d <= k; d++) if (k % d === 0) best = Math.min(best, from(k + d), from(k + k / d));
        fewest.set(k, best + 1);
      }
      return fewest.get(k);
    };
    return from(n) === Infinity ? -1 : from(n);
  }`;
  for (const [code, words] of [
    ["function canCross(stones) { return _.last(stones) > 0; }", "needs lodash"],
    [deep, "deeper than a browser allows"],
  ] as const) {
    await reportOf(page, () => openFile(page, "a.js", code));
    await shows(page, ".trouble", words);
    await shows(page, "#report pre", "stonehop check solution.js");
  }
});

test("a solution cannot reach another host", async (context) => {
  let visits = 0;
  const other = createServer((_, response) => {
    visits += 1;
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  await new Promise<void>((listening) => other.listen(0, "127.0.0.1", listening));
  context.after(() => other.close());
  const page = await openCheck();
  const code = `function canCross(stones) {
    const request = new XMLHttpRequest();
    request.open("GET", "http://127.0.0.1:${(other.address() as AddressInfo).port}/", false);
    request.send();
  }`;
  await reportOf(page, () => openFile(page, "a.js", code));
  await shows(page, "#report pre", "NetworkError");
  assert.equal(visits, 0);
  // The browser reports what it has refused.
  site.faults.splice(0);
});
