/** Keeps the page, the view and the address in step. */

import { byId, choice, onClick } from "./dom.ts";
import { interrupt, Refusal } from "./engine.ts";
import { showPlay, startPlay } from "./play.ts";
import { NEW_CASE, readQuestion, showInputError, showQuestion, startQuestion } from "./question.ts";
import { announce, giveUp, showError, startWorking, stopWorking } from "./sky.ts";
import { showSolve } from "./solve.ts";
import { startTheme } from "./theme.ts";
import type { Method, Mode, Puzzle, View } from "./view.ts";
import { onNavigate, pushAddress, readAddress, replaceAddress } from "./view.ts";
import { showWatch, stopWatching } from "./watch.ts";
import { fillWords, switchLanguage, word } from "./words.ts";

/** Input that is half typed is often unreadable, so the complaint waits for a pause this long. */
const TYPING_PAUSE_MS = 500;

let view = readAddress();
let complaint: number | undefined;

const pressPuzzle = choice<Puzzle>("puzzles", (puzzle) => {
  if (puzzle !== view.puzzle) go({ ...NEW_CASE, puzzle, numbers: "", method: "table" });
});
const pressMode = choice<Mode>("modes", (mode) => go({ mode }));
const pressMethod = choice<Method>("methods", (method) => go({ method, step: 0 }));

function go(change: Partial<View>): void {
  const before = view;
  view = { ...view, step: stopWatching() ?? view.step, ...change };
  if (view.puzzle !== before.puzzle || view.mode !== before.mode) {
    pushAddress(view);
    scrollTo(0, 0);
  }
  show().catch(showError);
}

function showFrame(): void {
  const { puzzle, mode, method, hidden } = view;
  fillWords();
  document.title = `${word(puzzle)} · ${word(mode)} · stonehop`;
  Object.assign(document.documentElement.dataset, { puzzle, mode });
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]")) {
    part.hidden = !part.dataset.in?.split(" ").includes(mode);
  }
  pressPuzzle(puzzle);
  pressMode(mode);
  pressMethod(method);
  byId("methods").hidden = mode !== "watch" || puzzle !== "frog";
  byId("hide").dataset.on = String(hidden);
  byId("hide-label").textContent = word(hidden ? "show_answer" : "hide_answer");
  showQuestion(view, go);
}

async function show(): Promise<void> {
  interrupt();
  clearTimeout(complaint);
  showFrame();
  startWorking();
  if (view.mode === "check") {
    const { showCheck } = await import("./check/index.ts");
    if (view.mode !== "check") return;
    announce(word("check_title"));
    return showCheck(view, go);
  }

  try {
    view.numbers = await readQuestion(view.puzzle);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const complain = (): void => {
      showInputError(error.message);
      giveUp(word("unreadable"));
    };
    stopWorking();
    complaint = window.setTimeout(complain, document.activeElement === byId("input") ? TYPING_PAUSE_MS : 0);
    return;
  }
  replaceAddress(view);
  if (view.mode === "solve") return showSolve(view, go);
  if (view.mode === "play") return showPlay(view, go);
  return showWatch(view, (step) => {
    view.step = step;
    replaceAddress(view);
  });
}

onClick(byId("hide"), () => go({ hidden: !view.hidden }));
onClick(byId("language"), () => {
  switchLanguage();
  go({});
});
onClick(byId("cancel"), () => {
  interrupt();
  giveUp(word("cancelled"), word("cancelled_help"));
  byId("input").focus();
});
onNavigate((next) => {
  view = next;
  go(next);
});

startTheme();
startQuestion(go);
startPlay(go);
go({});
