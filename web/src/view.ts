/** What the page shows, and its address. An address holds only names and numbers, never code. */

const PUZZLES = ["frog", "slabs"] as const;
const MODES = ["solve", "play", "watch", "check"] as const;
const METHODS = ["table", "memo"] as const;

export type Puzzle = (typeof PUZZLES)[number];
export type Mode = (typeof MODES)[number];
export type Method = (typeof METHODS)[number];

export interface View {
  puzzle: Puzzle;
  mode: Mode;
  /** The stones, or N and M, with commas between. Empty until the input has been read. */
  numbers: string;
  /** Whether the answer is hidden. */
  hidden: boolean;
  /** Where the player has jumped to, in Play. */
  stops: string[];
  method: Method;
  step: number;
}

/** Changes the view and shows it. */
export type Go = (change: Partial<View>) => void;

/** A river of the judges' size fits. Browsers refuse addresses not far above this. */
const MOST_CHARACTERS = 60_000;

/** Safari refuses more than 100 changes of address in 10 seconds. */
const MS_BETWEEN_CHANGES = 150;

export function readAddress(): View {
  const fields = new URLSearchParams(location.hash.slice(1));
  const oneOf = <T extends string>(name: string, values: readonly [T, ...T[]]): T =>
    values.find((value) => value === fields.get(name)) ?? values[0];
  const numbers = (name: string): string => /^[\d,]+$/.exec(fields.get(name) ?? "")?.[0] ?? "";
  return {
    puzzle: oneOf("puzzle", PUZZLES),
    mode: oneOf("mode", MODES),
    numbers: numbers("input"),
    hidden: fields.get("answer") === "hidden",
    stops: numbers("stops").split(",").filter(Boolean),
    method: oneOf("method", METHODS),
    step: Number.parseInt(numbers("step"), 10) || 0,
  };
}

function address(view: View): string {
  const fields = [`puzzle=${view.puzzle}`, `mode=${view.mode}`];
  if (view.hidden) fields.push("answer=hidden");
  if (view.mode === "watch") fields.push(`method=${view.method}`, `step=${view.step}`);
  if (view.mode === "play" && view.stops.length > 0) fields.push(`stops=${view.stops.join(",")}`);
  if (view.numbers && view.numbers.length <= MOST_CHARACTERS) fields.push(`input=${view.numbers}`);
  return `#${fields.join("&")}`;
}

let waiting: string | undefined;
let timer: number | undefined;

function flush(): void {
  if (waiting !== undefined) history.replaceState(null, "", waiting);
  waiting = undefined;
}

/** Rewrites the address: at once, or soon if it has only just changed. */
export function replaceAddress(view: View): void {
  waiting = address(view);
  if (timer !== undefined) return;
  flush();
  timer = window.setInterval(() => {
    if (waiting !== undefined) return flush();
    clearInterval(timer);
    timer = undefined;
  }, MS_BETWEEN_CHANGES);
}

/** Moves to a new address, so that Back returns to the present one. */
export function pushAddress(view: View): void {
  flush();
  history.pushState(null, "", address(view));
}

/** Calls `show` after Back, Forward or a link. */
export function onNavigate(show: (view: View) => void): void {
  addEventListener("popstate", () => {
    waiting = undefined;
    show(readAddress());
  });
}
