/** A browser tells no CPU time. This estimates how much of the clock's time a busy thread really gets. */

/** A longer look is more exact, and delays the report. */
const LOOK_MS = 120;
/** How long an estimate is trusted. */
const FRESH_MS = 3000;
/** Clocks tick at least this often, so a longer step means that the thread was made to wait. */
const LONGEST_TICK_MS = 2;
/** Keeps an endless loop's wait bearable, and serves browsers whose clock is coarser. */
const LEAST_SHARE = 0.1;

let last = { share: 1, at: Number.NEGATIVE_INFINITY };

/** From `LEAST_SHARE` to 1. */
export function cpuShare(): number {
  const start = performance.now();
  if (start - last.at < FRESH_MS) return last.share;
  let [now, running] = [start, 0];
  while (now - start < LOOK_MS) {
    const before = now;
    now = performance.now();
    if (now - before <= LONGEST_TICK_MS) running += now - before;
  }
  last = { share: Math.max(running / (now - start), LEAST_SHARE), at: now };
  return last.share;
}
