import assert from "node:assert/strict";
import { test } from "node:test";
import { squeezed, stonehop } from "./command.ts";
import { site } from "./setup.ts";
import { addressHas, shows } from "./site.ts";

test("the address holds the step, whose sentence is the command's", async () => {
  const page = await site.open("mode=watch&method=memo&step=3&input=0,1,3,7");
  await shows(page, ".counter", /^3 \//);
  await page.keyboard.press("ArrowRight");
  await addressHas(page, "step=4");
  await page.reload();
  await shows(page, ".counter", /^4 \//);
  const told = stonehop(["explain", "frog", "0", "1", "3", "7", "--steps", "--method", "memo"]).stdout;
  assert.ok(squeezed(told).includes(squeezed(await page.innerText(".sentence"))));
  assert.equal(await page.locator(".pseudocode [aria-current]").count(), 1);
});

test("the step outlasts a change of language, and not a change of method", async () => {
  const page = await site.open("mode=watch&step=5");
  await shows(page, ".counter", /^5 \//);
  await page.getByRole("button", { name: "中文" }).click();
  await shows(page, ".sentence", /\p{Script=Han}/u);
  await shows(page, ".counter", /^5 \//);
  await page.getByRole("button", { name: "记忆化搜索" }).click();
  await shows(page, ".counter", /^0 \//);
});

test("a run at the judges' size can be scrubbed to its answer", async () => {
  const dense = Array.from({ length: 2000 }, (_, at) => at).join();
  for (const [view, answer] of [
    ["puzzle=slabs&input=4,100000", /\b30\b/],
    [`method=table&input=${dense}`, /true/],
    [`method=memo&input=${dense}`, /true/],
  ] as const) {
    const page = await site.open(`mode=watch&${view}`);
    await page.locator("#viewer input[type=range]").press("End");
    await shows(page, ".sentence.answer", answer);
    await page.close();
  }
});
