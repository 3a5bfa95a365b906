/** The box that takes the input, and the examples under it. */

import { button, byId, enable, onClick, refill } from "./dom.ts";
import { call } from "./engine.ts";
import type { Go, Puzzle, View } from "./view.ts";
import { lang, type Word, word } from "./words.ts";

/** 2,000 stones whose gaps widen and narrow again. */
function longRiver(): string {
  let at = 0;
  const gap = (index: number): number => Math.ceil(Math.min(index, 2000 - index) / 3);
  return Array.from({ length: 2000 }, (_, index) => (at += gap(index))).join();
}

const EXAMPLES: Record<Puzzle, [[Word, string], ...[Word, string][]]> = {
  frog: [
    ["example_classic", "0,1,3,5,6,8,12,17"],
    ["example_gap", "0,1,2,3,4,8,9,11"],
    ["example_slow_down", "0,1,3,6,10,13,15,18"],
    ["example_full_size", longRiver()],
  ],
  slabs: [
    ["example_classic", "4,24"],
    ["example_greedy", "10,27"],
    ["example_prime", "4,23"],
    ["example_full_size", "4,100000"],
  ],
};

/** The characters that fit on one line of a phone. */
const SHORT_LIST = 26;

const box = byId<HTMLTextAreaElement>("input");

/** For each puzzle, its text as typed, the case chosen in it, and that case's numbers once known. */
const drafts: Partial<Record<Puzzle, { text: string; index: number; numbers: string }>> = {};
let draft = { text: "", index: 0, numbers: "" };

/** What else is forgotten when the case changes. */
export const NEW_CASE = { stops: [], step: 0 } satisfies Partial<View>;

export function startQuestion(go: Go): void {
  const change = (text: string, index: number): void => {
    Object.assign(draft, { text, index, numbers: "" });
    go({ ...NEW_CASE, numbers: "" });
  };
  box.addEventListener("input", () => change(box.value, draft.index));
  onClick(byId("previous-case"), () => change(draft.text, draft.index - 1));
  onClick(byId("next-case"), () => change(draft.text, draft.index + 1));
}

/** Puts the view's numbers into the box, unless its text already means them. */
export function showQuestion({ puzzle, numbers, hidden }: View, go: Go): void {
  const fresh = (numbers: string): typeof draft => {
    // Without spaces, a long list would wrap in the middle of a number.
    const list = numbers.length > SHORT_LIST ? numbers.replaceAll(",", ", ") : numbers;
    return { text: puzzle === "frog" ? `[${list}]` : numbers.replaceAll(",", " "), index: 0, numbers };
  };
  draft = drafts[puzzle] ?? fresh(EXAMPLES[puzzle][0][1]);
  if (numbers !== "" && numbers !== draft.numbers) draft = fresh(numbers);
  drafts[puzzle] = draft;
  if (box.value !== draft.text) box.value = draft.text;

  byId("rules").textContent = word(`${puzzle}_rules`);
  byId("input-label").textContent = word(`${puzzle}_input`);
  byId("input-help").textContent = word(`${puzzle}_input_help`);
  // An example's name would give a hidden answer away.
  const examples = EXAMPLES[puzzle].map(([name, numbers]) =>
    button(
      { "aria-pressed": !hidden && numbers === draft.numbers },
      () => go({ ...NEW_CASE, numbers }),
      word(name),
    ),
  );
  refill(byId("examples"), examples);
}

export function showInputError(message: string): void {
  box.setAttribute("aria-invalid", String(message !== ""));
  byId("input-error").textContent = message;
  if (message !== "") byId("cases").hidden = true;
}

/** Has the engine read the box, and returns the numbers of the chosen case. */
export async function readQuestion(puzzle: Puzzle): Promise<string> {
  const { numbers, index, count, label } = await call("read", lang, puzzle, draft.text, draft.index);
  Object.assign(draft, { numbers, index });
  showInputError("");
  byId("cases").hidden = count === 1;
  byId("case-label").textContent = label;
  enable(byId("previous-case"), index > 0);
  enable(byId("next-case"), index + 1 < count);
  return numbers;
}
