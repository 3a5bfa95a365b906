// The step viewer of the saved page and the playground. It shows the frames that `viewer.rs` makes,
// and knows no method and no sentence of its own.

/**
 * What a cell holds: its class, its text, and a remark under that.
 * @typedef {[look: "absent" | "pending" | "yes" | "no", text: string, remark: string]} Content
 */

/**
 * What stays the same through a run.
 * @typedef {object} Outline
 * @property {number} last The number of the last step. The first is 0.
 * @property {"frog-table" | "frog-memo" | "slabs-table"} kind
 * @property {Record<Word, string>} words
 * @property {string[]} pseudocode
 * @property {[sample: Content, meaning: string][]} legend
 * @property {[stepsPerSecond: number, label: string][]} speeds
 * @typedef {"board" | "corner" | "closeUp" | "pseudocode" | "current" | "source" | "first" | "back" |
 *   "play" | "pause" | "forward" | "last" | "step" | "speed" | "hidden"} Word
 */

/**
 * One step, with the part of the table or call stack around it. Rows and columns count within that part.
 * @typedef {object} Frame
 * @property {number} number
 * @property {string} sentence
 * @property {boolean} isAnswer
 * @property {number} line The line of the pseudocode.
 * @property {string[]} columns
 * @property {[heading: string, cells: number[]][]} rows Each cell is an index into `contents`.
 * @property {Content[]} contents
 * @property {number | null} gapAfter Rows are left out after this one.
 * @property {number} activeRow
 * @property {[row: number, column: number] | null} current
 * @property {[row: number, column: number][]} sources
 * @property {CloseUp} closeUp
 */

/**
 * @typedef {object} CloseUp
 * @property {[first: string, spots: string][]} stretches `o` is a stone or slab, and `~` is water.
 * @property {string} here
 * @property {string} there
 * @property {[label: string, succeeds: boolean] | null} jump From `there` to `here`.
 */

/**
 * @typedef {object} Source
 * @property {Outline} outline
 * @property {(step: number) => Frame | Promise<Frame>} frame Called once at a time.
 * @property {number[]} [steps] The only steps that it has, in ascending order; by default it has all.
 */

/**
 * @typedef {object} Options
 * @property {number} [step] The step to open at.
 * @property {boolean} [isAnswerHidden]
 * @property {(step: number) => void} [onStep] Called once the viewer has rested on a new step.
 * @property {(error: unknown) => void} [onError] Called if the source fails.
 */

/** Browsers limit how often a page may change its address, so `onStep` waits this many milliseconds. */
const REST = 350;
/** The speed at first, in steps per second. */
const FIRST_SPEED = 1;

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14l-10-7z",
  back: "M15.5 4 17 5.5 10.5 12l6.5 6.5-1.5 1.5-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M8.5 4 7 5.5l6.5 6.5L7 18.5 8.5 20l8-8z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

/**
 * Appends an element. Its text is never read as markup.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return /** @type {HTMLElement | SVGElement} */ (parent.appendChild(element));
}

/**
 * Gives a button its icon and its name.
 * @param {Element} button
 * @param {keyof typeof ICONS} name
 * @param {Outline} outline
 */
function label(button, name, { words }) {
  if (button.getAttribute("title") === words[name]) return;
  button.setAttribute("title", words[name]);
  button.setAttribute("aria-label", words[name]);
  button.replaceChildren();
  add(add(button, "svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }), "path", { d: ICONS[name] });
}

/**
 * Builds the parts of the viewer that last from step to step.
 * @param {Element} root
 * @param {Outline} outline
 * @param {number} end The scrubber's highest value.
 */
function build(root, outline, end) {
  const { words } = outline;
  const header = add(root, "div", { class: "header" });
  const controls = add(header, "div", { class: "controls" });
  const button = (/** @type {keyof typeof ICONS} */ name) => {
    const element = add(controls, "button", { type: "button", class: name });
    label(element, name, outline);
    return element;
  };
  const [first, back, play] = [button("first"), button("back"), button("play")];
  const [forward, last] = [button("forward"), button("last")];
  // Without `autocomplete`, the browser's Back would put old values into these two.
  const speed = /** @type {HTMLSelectElement} */ (
    add(controls, "select", { "aria-label": words.speed, title: words.speed, autocomplete: "off" })
  );
  for (const [value, text] of outline.speeds) add(speed, "option", { value }, text);
  speed.value = String(FIRST_SPEED);
  const track = add(controls, "div", { class: "track" });
  const scrubber = /** @type {HTMLInputElement} */ (
    add(track, "input", { type: "range", min: 0, max: end, "aria-label": words.step, autocomplete: "off" })
  );
  const counter = add(track, "span", { class: "counter" });
  counter.style.minWidth = `${2 * String(outline.last).length + 3}ch`;
  const sentence = add(header, "p", { class: "sentence", "aria-atomic": "true" });

  const panel = (/** @type {string} */ name, /** @type {string} */ title) => {
    const section = add(root, "section", { class: `panel ${name}` });
    add(section, "h2", {}, title);
    return section;
  };
  const boardPanel = panel("board", words.board);
  const board = add(boardPanel, "div", { class: "scroller", tabindex: 0, role: "group", "aria-label": words.board });
  const legend = add(boardPanel, "ul", { class: "legend" });
  const keys = outline.legend.map(([[look, text], meaning]) => [look, text, meaning]);
  for (const [look, text, meaning] of [["current", "", words.current], ["source", "", words.source], ...keys]) {
    const item = add(legend, "li");
    add(item, "span", { class: look }, text);
    item.append(meaning);
  }
  // The sentence says all that the close-up shows.
  const closeUp = add(panel("close-up", words.closeUp), "svg", { "aria-hidden": "true" });
  const list = add(panel("pseudocode", words.pseudocode), "ol");
  const lines = outline.pseudocode.map((line) => {
    const item = add(list, "li", {}, line.trim());
    item.style.setProperty("--indent", `${line.search(/\S/)}ch`);
    return item;
  });
  return { first, back, play, forward, last, speed, scrubber, counter, sentence, board, closeUp, lines };
}

/**
 * @param {Element} board
 * @param {Frame} frame
 * @param {Outline} outline
 */
function drawBoard(board, frame, { words }) {
  const scrolled = board.scrollLeft;
  board.replaceChildren();
  const table = add(board, "table");
  table.style.setProperty("--rows", String(frame.rows.length));
  const head = add(add(table, "thead"), "tr");
  for (const text of [words.corner, ...frame.columns]) add(head, "th", { scope: "col" }, text);
  const body = add(table, "tbody");
  const cells = frame.rows.map(([heading, indices], row) => {
    const line = add(body, "tr");
    line.classList.toggle("active", row === frame.activeRow);
    line.classList.toggle("before-gap", row === frame.gapAfter);
    add(line, "th", { scope: "row" }, heading);
    return indices.map((index) => {
      const [look, text, remark] = frame.contents[index];
      const cell = add(line, "td", { class: look }, text);
      if (remark) add(cell, "small", {}, remark);
      return cell;
    });
  });
  board.scrollLeft = scrolled;

  for (const [row, column] of frame.sources) {
    cells[row][column].classList.add("source");
    bringIntoView(board, cells[row][column]);
  }
  if (frame.current) {
    const [row, column] = frame.current;
    cells[row][column].classList.add("current");
    cells[row][column].setAttribute("aria-current", "true");
    head.children[column + 1].classList.add("active");
    bringIntoView(board, cells[row][column]);
  }
}

/**
 * Scrolls the board sideways, and never the page, until the cell is clear of the row headings.
 * @param {Element} board
 * @param {Element} cell
 */
function bringIntoView(board, cell) {
  const { left, right } = cell.getBoundingClientRect();
  const viewLeft = board.querySelector("th")?.getBoundingClientRect().right ?? 0;
  const viewRight = board.getBoundingClientRect().right;
  if (left < viewLeft || right > viewRight) board.scrollLeft += (left + right - viewLeft - viewRight) / 2;
}

/**
 * Draws the positions evenly spaced, with dots between two stretches.
 * @param {Element} svg
 * @param {CloseUp} closeUp
 * @param {boolean} isRiver
 */
function drawCloseUp(svg, { stretches, here, there, jump }, isRiver) {
  const em = Number.parseFloat(getComputedStyle(svg).fontSize);
  const [width, ground] = [svg.clientWidth, 4.6 * em];
  if (width <= em) return;
  const spots = stretches.flatMap(([first, kinds], i) => [
    ...(i > 0 ? [null, null] : []),
    ...[...kinds].map((kind, offset) => ({ at: String(BigInt(first) + BigInt(offset)), isSolid: kind === "o" })),
  ]);
  const pitch = Math.min(3 * em, (width - em) / spots.length);
  const x = (/** @type {number} */ index) => width / 2 + pitch * (index - (spots.length - 1) / 2);
  const [from, to] = [there, here].map((end) => spots.findIndex((spot) => spot?.at === end));

  svg.replaceChildren();
  add(svg, "rect", { class: isRiver ? "water" : "pavement", y: ground - em, width, height: 2 * em, rx: em });
  if (stretches.length > 1) {
    for (const step of [0, 0.5, 1]) {
      add(svg, "circle", { class: "faint", cx: x(spots.indexOf(null) + step), cy: ground, r: em / 10 });
    }
  }
  if (jump) {
    const [tone, span] = [jump[1] ? "good" : "bad", x(to) - x(from)];
    const [base, rise] = [ground - 0.6 * em, Math.min(2.4 * em, 0.8 * em + span / 5)];
    const d = `M${x(from)} ${base}q${span / 2} ${-2 * rise} ${span} 0`;
    add(svg, "path", { class: `jump ${tone}-line`, d });
    const half = 0.31 * em * jump[0].length;
    const middle = Math.max(half, Math.min(width - half, x(from) + span / 2));
    add(svg, "text", { class: `length ${tone}`, x: middle, y: base - rise - 0.4 * em }, jump[0]);
  }
  spots.forEach((spot, index) => {
    if (!spot) return;
    const look = index === to ? "current" : index === from && jump ? "source" : "stone";
    const r = look === "stone" ? Math.min(0.4 * em, 0.3 * pitch) : Math.min(0.6 * em, 0.48 * pitch);
    const [left, top] = [x(index) - r, ground - r];
    if (spot.isSolid) {
      add(svg, "rect", { class: look, x: left, y: top, width: 2 * r, height: 2 * r, rx: isRiver ? r : r / 3 });
    } else if (index === to) {
      add(svg, "path", { class: "bad-line", d: `M${left} ${top}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}` });
    } else {
      add(svg, "circle", { class: "ripple", cx: x(index), cy: ground, r: em / 10 });
    }
  });

  // The two ends are labelled first, leaning apart if they are close; then others, where there is room.
  /** @type {[left: number, right: number][]} */
  const taken = [];
  const size = (/** @type {string} */ text) => 0.62 * em * text.length;
  const write = (/** @type {string} */ text, /** @type {number} */ wanted, /** @type {string} */ tone) => {
    const half = size(text) / 2;
    const middle = Math.max(half, Math.min(width - half, wanted));
    const isFree = taken.every(([left, right]) => middle + half + em / 2 < left || right < middle - half - em / 2);
    if (tone === "faint" && !(isFree && middle === wanted)) return;
    taken.push([middle - half, middle + half]);
    add(svg, "text", { class: tone, x: middle, y: ground + 2.2 * em }, text);
  };
  if (from === to) {
    write(here, x(to), "ink");
  } else {
    const [low, high] = from < to ? [there, here] : [here, there];
    const distance = Math.max(Math.abs(x(to) - x(from)), (size(low) + size(high) + em) / 2);
    const wanted = (x(from) + x(to) - distance) / 2;
    const start = Math.max(size(low) / 2, Math.min(wanted, width - size(high) / 2 - distance));
    write(low, start, "ink");
    write(high, start + distance, "ink");
  }
  spots.forEach((spot, index) => {
    if (spot?.isSolid) write(spot.at, x(index), "faint");
  });
}

/** Shows the steps of a source in an element, until `destroy` is called. */
export class Viewer {
  #source;
  #options;
  #root;
  #parts;
  /** The scrubber's highest value. Its values are the steps, or indices into the source's `steps`. */
  #end;
  #position = 0;
  /** @type {Frame | undefined} */
  #frame;
  #isFetching = false;
  #isAnswerHidden;
  /** The pending animation frame while playing, or else 0. */
  #playback = 0;
  #restTimer = 0;
  #listeners = new AbortController();
  #resizes = new ResizeObserver(() => this.#draw());

  /**
   * @param {Element} element Its contents are replaced.
   * @param {Source} source
   * @param {Options} options
   */
  constructor(element, source, options = {}) {
    this.#source = source;
    this.#options = options;
    this.#isAnswerHidden = options.isAnswerHidden ?? false;
    this.#end = source.steps ? source.steps.length - 1 : source.outline.last;
    element.replaceChildren();
    this.#root = add(element, "div", { class: "stonehop-viewer" });
    const layout = add(this.#root, "div", { class: `layout ${source.outline.kind}` });
    this.#parts = build(layout, source.outline, this.#end);

    const { first, back, play, forward, last, scrubber, closeUp } = this.#parts;
    first.addEventListener("click", () => this.#stopAt(0));
    back.addEventListener("click", () => this.#stopAt(this.#position - 1));
    play.addEventListener("click", () => this.#togglePlay());
    forward.addEventListener("click", () => this.#stopAt(this.#position + 1));
    last.addEventListener("click", () => this.#stopAt(this.#end));
    scrubber.addEventListener("input", () => this.#stopAt(scrubber.valueAsNumber));
    const { signal } = this.#listeners;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    document.addEventListener("keyup", (event) => this.#onKey(event), { signal });
    this.#resizes.observe(closeUp);
    this.step = options.step ?? 0;
  }

  /** The number of the step that is shown, or is being fetched. */
  get step() {
    return this.#source.steps?.[this.#position] ?? this.#position;
  }

  /** Pauses at this step, or at the next one that the source has. */
  set step(number) {
    const wanted = Math.max(0, Math.min(this.#source.outline.last, Math.trunc(number) || 0));
    this.#stopAt(this.#source.steps?.findIndex((step) => step >= wanted) ?? wanted);
  }

  /** While it is hidden, the last step asks for the answer instead of stating it. */
  get isAnswerHidden() {
    return this.#isAnswerHidden;
  }

  set isAnswerHidden(isHidden) {
    this.#isAnswerHidden = isHidden;
    this.#draw();
  }

  pause() {
    cancelAnimationFrame(this.#playback);
    this.#playback = 0;
    label(this.#parts.play, "play", this.#source.outline);
    this.#parts.sentence.setAttribute("aria-live", "polite");
  }

  destroy() {
    this.pause();
    clearTimeout(this.#restTimer);
    this.#listeners.abort();
    this.#resizes.disconnect();
    this.#root.remove();
  }

  #togglePlay() {
    if (this.#playback) return this.pause();
    label(this.#parts.play, "pause", this.#source.outline);
    // A screen reader cannot keep up with playback.
    this.#parts.sentence.setAttribute("aria-live", "off");
    let [then, owed] = [performance.now(), 0];
    const tick = () => {
      // The page gets no ticks while it is out of sight, and must not race on when it comes back.
      const now = performance.now();
      owed += (Number(this.#parts.speed.value) * Math.min(now - then, 250)) / 1000;
      then = now;
      this.#playback = requestAnimationFrame(tick);
      if (owed >= 1) this.#moveTo(this.#position + Math.floor(owed));
      owed %= 1;
    };
    this.#playback = requestAnimationFrame(tick);
    this.#moveTo(this.#position === this.#end ? 0 : this.#position + 1);
  }

  /** @param {number} position */
  #stopAt(position) {
    this.pause();
    this.#moveTo(position);
  }

  /** @param {number} position */
  #moveTo(position) {
    this.#position = Math.max(0, Math.min(this.#end, position));
    if (this.#position === this.#end) this.pause();
    const { first, back, forward, last, scrubber, counter } = this.#parts;
    scrubber.value = String(this.#position);
    scrubber.style.setProperty("--done", `${(100 * this.#position) / this.#end}%`);
    counter.textContent = `${this.step} / ${this.#source.outline.last}`;
    scrubber.setAttribute("aria-valuetext", counter.textContent);
    // A button that is really disabled would lose the focus.
    for (const button of [first, back]) button.ariaDisabled = String(this.#position === 0);
    for (const button of [forward, last]) button.ariaDisabled = String(this.#position === this.#end);

    clearTimeout(this.#restTimer);
    if (this.#frame) this.#restTimer = window.setTimeout(() => this.#options.onStep?.(this.step), REST);
    this.#catchUp();
  }

  /** Fetches frames until the wanted one is shown. Steps that are passed meanwhile are never fetched. */
  async #catchUp() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { signal } = this.#listeners;
    try {
      let fetched = this.#frame?.number;
      while (fetched !== this.step && !signal.aborted) {
        fetched = this.step;
        this.#frame = await this.#source.frame(fetched);
        this.#draw();
      }
    } catch (error) {
      this.pause();
      if (!signal.aborted) (this.#options.onError ?? reportError)(error);
    } finally {
      this.#isFetching = false;
    }
  }

  #draw() {
    const [frame, { outline }] = [this.#frame, this.#source];
    if (!frame || !this.#root.isConnected) return;
    const { sentence, board, closeUp, lines } = this.#parts;
    const text = frame.isAnswer && this.#isAnswerHidden ? outline.words.hidden : frame.sentence;
    const shown = text.replaceAll("->", "→");
    // Setting the same text would have it read out again.
    if (sentence.textContent !== shown) sentence.textContent = shown;
    sentence.classList.toggle("answer", frame.isAnswer);
    lines.forEach((line, index) => {
      line.ariaCurrent = index === frame.line ? "step" : null;
    });
    drawBoard(board, frame, outline);
    drawCloseUp(closeUp, frame.closeUp, outline.kind !== "slabs-table");
  }

  /**
   * The keys work while the viewer is displayed, unless the focus is on something that needs them.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    const { target, key } = event;
    const isInside = target instanceof Node && this.#root.contains(target);
    const isOurs = isInside ? target !== this.#parts.speed : target === document.body;
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!isOurs || hasModifier || this.#root.clientWidth === 0) return;

    const position = { ArrowLeft: this.#position - 1, ArrowRight: this.#position + 1, Home: 0, End: this.#end }[key];
    if (position === undefined && key !== " ") return;
    // A focused button takes Space for a click as the key comes up.
    event.preventDefault();
    if (event.type === "keyup") return;
    if (position !== undefined) this.#stopAt(position);
    else if (!event.repeat) this.#togglePlay();
  }
}

/** Starts the viewer of a saved page on the frames that it holds. The address keeps the step. */
export function mountSavedPage() {
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {{outline: Outline, frames: Frame[]}} */
  const { outline, frames } = JSON.parse(byId("recording").textContent ?? "");
  const steps = frames.map((frame) => frame.number);
  const stepInAddress = () => Number(new URLSearchParams(location.hash.slice(1)).get("step"));
  const viewer = new Viewer(
    byId("steps"),
    { outline, steps, frame: (step) => frames[steps.indexOf(step)] },
    { step: stepInAddress(), onStep: (step) => history.replaceState(null, "", `#step=${step}`) },
  );
  window.addEventListener("hashchange", () => {
    viewer.step = stepInAddress();
  });
}
