/** One browser for a file of tests. Each test fails if its pages have reported any fault. */

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { openSite } from "./site.ts";

export const site = await openSite();

afterEach(async () => {
  await site.closePages();
  site.requests.splice(0);
  assert.deepEqual(site.faults.splice(0), []);
});

after(() => site.close());
