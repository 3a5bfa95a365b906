// Replays the steps that the method recorded. It holds no copy of any method.

/**
 * @typedef {[number, number]} Cell
 * @typedef {{text: string, cell: Cell | null, value: string | null, sources: Cell[],
 *   jump: [string, string], succeeds: boolean}} Step
 * @typedef {{introduction: string, rows: {label: string, depth: number}[], columns: string[],
 *   corner: string, seed: [Cell, string] | null, blank: string, stones: string[], steps: Step[]}} Trace
 * @typedef {Map<string, {value: string, succeeds: boolean}>} Values
 */

const ROWS_SHOWN = 16;
const STEP_MILLISECONDS = 700;
/** A river no longer than this is shown whole at every step. */
const SHORT_RIVER = 40n;
/** Pixels for a character of a label in the close-up. */
const CHARACTER = 9;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Trace} */
const trace = JSON.parse(byId("trace").textContent ?? "");
const stones = trace.stones.map(BigInt);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
let position = 0;
let timer = 0;

/**
 * Appends an element, in the namespace of its parent.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * The `most` indices below `count` that lie nearest to any of `centres`, with null for each gap.
 * @param {number} count
 * @param {number[]} centres
 * @param {number} most
 * @returns {(number | null)[]}
 */
function around(count, centres, most) {
  /** @type {Set<number>} */
  const chosen = new Set();
  for (let distance = 0; chosen.size < Math.min(most, count); distance++) {
    const near = centres.flatMap((centre) => [centre - distance, centre + distance]);
    for (const index of near.filter((index) => index >= 0 && index < count)) {
      if (distance === 0 || chosen.size < most) chosen.add(index);
    }
  }
  const sorted = [...chosen].sort((a, b) => a - b);
  const gapped = sorted.flatMap((index) => (index === 0 || chosen.has(index - 1) ? [index] : [null, index]));
  return chosen.has(count - 1) || count === 0 ? gapped : [...gapped, null];
}

/** What each cell holds after the steps so far. */
function replay() {
  /** @type {Values} */
  const values = new Map();
  if (trace.seed) values.set(String(trace.seed[0]), { value: trace.seed[1], succeeds: true });
  for (const { cell, value, succeeds } of trace.steps.slice(0, position)) {
    if (value !== null) values.set(String(cell), { value, succeeds });
  }
  return values;
}

/** The cells to keep in view: those of the latest step that has one. */
function focus() {
  const step = trace.steps.slice(0, position).findLast((step) => step.cell);
  return step?.cell ? [step.cell, ...step.sources] : [trace.seed?.[0] ?? [0, 0]];
}

/**
 * @param {string} key
 * @param {Values} values
 * @param {Step | undefined} step
 */
function classesOf(key, values, step) {
  const tone = values.get(key)?.succeeds ? "good" : "bad";
  if (key === String(step?.cell)) return `${tone} current`;
  return step?.sources.some((source) => String(source) === key) ? `${tone} source` : tone;
}

/**
 * @param {Element} board
 * @param {Values} values
 * @param {Step | undefined} step
 */
function drawTable(board, values, step) {
  const cells = focus();
  const rows = around(trace.rows.length, cells.map(([row]) => row), ROWS_SHOWN);
  const header = 8 * Math.max(trace.corner.length, trace.rows[trace.rows.length - 1].label.length) + 10;
  const cellWidth = Math.max(26, 8 * trace.columns[trace.columns.length - 1].length + 10);
  const fitting = Math.floor((board.clientWidth - header) / cellWidth);
  const most = trace.columns.length <= fitting ? fitting : Math.max(3, fitting - 2);
  const columns = around(trace.columns.length, cells.map(([, column]) => column), most);

  const table = add(board, "table");
  const head = add(table, "tr");
  add(head, "th", {}, trace.corner);
  for (const column of columns) add(head, "th", {}, column === null ? "…" : trace.columns[column]);
  for (const row of rows) {
    const line = add(table, "tr");
    add(line, "th", {}, row === null ? "⋮" : trace.rows[row].label);
    for (const column of row === null ? [] : columns) {
      const key = String([row, column]);
      if (column === null) add(line, "td", { class: "skipped" });
      else add(line, "td", { class: classesOf(key, values, step), "data-cell": key }, values.get(key)?.value ?? trace.blank);
    }
  }
}

/**
 * @param {Element} board
 * @param {Values} values
 * @param {Step | undefined} step
 */
function drawTree(board, values, step) {
  const rows = around(values.size, focus().map(([row]) => row), ROWS_SHOWN);
  // Only the depths in view take room, and less of it when there are many.
  const depths = [...new Set(rows.flatMap((row) => (row === null ? [] : [trace.rows[row].depth])))].sort((a, b) => a - b);
  const indent = 16 * depths.length + 200 > board.clientWidth ? "│" : "│ ";
  for (const row of rows) {
    if (row === null) {
      add(board, "div", { class: "call bad" }, "⋮");
      continue;
    }
    const { label, depth } = trace.rows[row];
    const key = String([row, 0]);
    const text = `${indent.repeat(depths.indexOf(depth))}${label} ${values.get(key)?.value}`;
    add(board, "div", { class: `call ${classesOf(key, values, step)}`, "data-cell": key }, text);
  }
}

/**
 * The stretch to show around a jump, and the stones or slabs in it.
 * @param {bigint} from
 * @param {bigint} to
 */
function stretchAround(from, to) {
  const last = stones.at(-1);
  const margin = (to - from) / 4n + 3n;
  const isShort = last !== undefined && last <= SHORT_RIVER;
  const low = isShort || from < margin ? 0n : from - margin;
  const high = isShort ? (last > to ? last : to) + 1n : to + margin;
  if (last !== undefined) return { low, high, spots: stones.filter((stone) => low <= stone && stone <= high) };
  const slabs = high - low > 200n ? [from, to] : Array.from({ length: Number(high - low) }, (_, i) => low + BigInt(i + 1));
  return { low, high, spots: slabs };
}

/**
 * Draws the step's jump to scale. Its ends are labelled first, and other stones where there is room.
 * @param {Step | undefined} step
 */
function drawCloseup(step) {
  const svg = byId("closeup");
  svg.replaceChildren();
  const [from, to] = (step ?? trace.steps[0])?.jump.map(BigInt) ?? [0n, 0n];
  const { low, high, spots } = stretchAround(from, step ? to : from);
  const width = svg.clientWidth;
  const x = (/** @type {bigint} */ at) => 16 + ((width - 32) * Number(at - low)) / Number(high - low);
  add(svg, "rect", { class: "ground", x: 0, y: 62, width, height: 28, rx: 14 });

  /** @type {[number, number][]} */
  const taken = [];
  const label = (/** @type {bigint} */ at, /** @type {string} */ tone, lean = 0) => {
    const size = CHARACTER * String(at).length;
    const left = Math.max(0, Math.min(width - size, x(at) - size / 2 + (lean * (size + 8)) / 2));
    if (taken.some(([start, end]) => left < end + 6 && start < left + size + 6)) return;
    taken.push([left, left + size]);
    add(svg, "text", { class: tone, x: left, y: 110 }, String(at));
  };
  if (step) {
    const isTight = from !== to && x(to) - x(from) < CHARACTER * String(to).length + 8;
    label(from, "ink", isTight ? -1 : 0);
    label(to, "ink", isTight ? 1 : 0);
  }
  if (step && from !== to) {
    const [tone, span] = [step.succeeds ? "good" : "bad", x(to) - x(from)];
    const rise = Math.min(42, 12 + span / 4);
    const d = `M${x(from)} 67q${span / 2} ${-2 * rise} ${span} 0`;
    add(svg, "path", { class: `${tone}-line`, d, "stroke-dasharray": step.succeeds ? "none" : "6 5" });
    add(svg, "text", { class: tone, x: x(from) + span / 2, y: 60 - rise, "text-anchor": "middle" }, String(to - from));
    if (!spots.includes(to)) add(svg, "path", { class: "bad-line", d: `M${x(to) - 5} 71l10 10m0 -10l-10 10` });
  }

  const radius = Math.max(1, Math.min(7, (x(low + 1n) - x(low)) * 0.4), Math.min(4, width / 8 / spots.length));
  const ends = step ? [from, to].filter((end) => spots.includes(end)) : [];
  for (const at of [...spots.filter((spot) => !ends.includes(spot)), ...ends]) {
    const [tone, r] = ends.includes(at) ? [at === to ? "current" : "source", 8] : ["unreached", radius];
    add(svg, "rect", { class: tone, x: x(at) - r, y: 76 - r, width: 2 * r, height: 2 * r, rx: stones.length ? r : 1 });
    if (radius >= 4) label(at, "faint");
  }
}

/** @param {number} wanted */
function show(wanted) {
  position = Math.max(0, Math.min(trace.steps.length, wanted));
  const step = position > 0 ? trace.steps[position - 1] : undefined;
  scrubber.value = String(position);
  byId("counter").textContent = `${position} / ${trace.steps.length}`;
  byId("sentence").textContent = step?.text ?? trace.introduction;
  byId("back").toggleAttribute("disabled", position === 0);
  byId("forward").toggleAttribute("disabled", position === trace.steps.length);
  byId("board").replaceChildren();
  (trace.columns.length > 0 ? drawTable : drawTree)(byId("board"), replay(), step);
  drawCloseup(step);
  if (position === trace.steps.length) pause();
}

function pause() {
  window.clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function togglePlay() {
  if (timer) return pause();
  timer = window.setInterval(() => show(position + 1), STEP_MILLISECONDS);
  byId("play").textContent = "Pause";
  show(position === trace.steps.length ? 0 : position + 1);
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

byId("back").addEventListener("click", () => goTo(position - 1));
byId("forward").addEventListener("click", () => goTo(position + 1));
byId("play").addEventListener("click", togglePlay);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
window.addEventListener("resize", () => show(position));
document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: Infinity }[event.key];
  const isSpace = event.key === " " && !(event.target instanceof HTMLButtonElement);
  if (event.altKey || event.ctrlKey || event.metaKey || (wanted === undefined && !isSpace)) return;
  event.preventDefault();
  if (wanted === undefined) togglePlay();
  else goTo(wanted);
});
show(0);
