/** Check: the editor, its drafts, and the report. The page loads all this only when it is wanted. */

import { button, byId, choice, html, onClick, svg } from "../dom.ts";
import { NEW_CASE } from "../question.ts";
import { recall, remember } from "../storage.ts";
import type { Go, Puzzle, View } from "../view.ts";
import { type Lang, lang, type Word, word } from "../words.ts";
import { Editor } from "./editor.ts";
import { startCheck, stopCheck } from "./judge.ts";
import type { Checked, News, Runtime } from "./messages.ts";
import { command, reportElements } from "./report.ts";
import { MISTAKES, starter } from "./samples.ts";

type CodeLanguage = Runtime | "other";

const FILE_NAMES = { python: "solution.py", javascript: "solution.js" };
/** Browsers store about 5 MB for a site, and no solution comes near this. */
const MAX_FILE_BYTES = 500_000;

let go: Go;
let puzzle: Puzzle;
let language: CodeLanguage = recall("code-language") === "javascript" ? "javascript" : "python";
/** The file that the command for other languages names. */
let otherFile = "solution.cpp";
/** The draft in the editor, and the language of the editor's own words. */
let opened = { draft: "", lang };

/** What the report's card shows. */
let status:
  | { is: "idle" }
  | { is: "running"; phase: Word; cases: number }
  | { is: "done"; code: string; checked: Record<Lang, Checked> }
  | { is: "stopped"; why: Word } = { is: "idle" };

const editor = new Editor(byId("editor"), {
  onChange(code) {
    // Where the browser stores nothing, it asks before the code is lost.
    window.onbeforeunload = remember(opened.draft, code) ? null : (event) => event.preventDefault();
    showEdits();
  },
  onSubmit: run,
});

const pressLanguage = choice<CodeLanguage>("code-languages", chooseLanguage);

export function showCheck(view: View, goTo: Go): void {
  go = goTo;
  puzzle = view.puzzle;
  chooseLanguage(language);
}

function chooseLanguage(next: CodeLanguage): void {
  language = next;
  pressLanguage(language);
  byId("writing").hidden = language === "other";
  byId("elsewhere").hidden = language !== "other";
  byId("command").textContent = command(otherFile);
  const draft = `code.${puzzle}.${language}`;
  if (draft !== opened.draft) stop({ is: "idle" });
  if (language !== "other" && (draft !== opened.draft || lang !== opened.lang)) {
    remember("code-language", language);
    editor.open(recall(draft) || starter(puzzle, language), language, word("editor"));
  }
  opened = { draft, lang };
  showStatus();
}

function stop(next: typeof status): void {
  if (status.is === "running") stopCheck();
  status = next;
  showStatus();
}

function run(): void {
  if (language === "other" || status.is === "running") return;
  const [runtime, code] = [language, editor.code];
  const hear = (news: News): void => {
    if ("checked" in news) {
      status = { is: "done", code, checked: news.checked };
    } else if ("crash" in news) {
      console.error(news.crash);
      status = { is: "stopped", why: "failed" };
    } else if ("cases" in news) {
      status = { is: "running", phase: "checking", cases: news.cases };
    } else if (runtime === "python") {
      status = { is: "running", phase: "loading_python", cases: 0 };
    }
    showStatus();
    if (status.is !== "running") byId("outcome").scrollIntoView({ block: "nearest" });
  };
  startCheck({ runtime, name: FILE_NAMES[runtime], code, puzzle }, hear);
  status = { is: "running", phase: "checking", cases: 0 };
  showStatus();
  byId("progress").scrollIntoView({ block: "nearest" });
}

function showStatus(): void {
  byId("run").textContent = word(status.is === "running" ? "cancel" : "run");
  byId("progress").hidden = status.is !== "running";
  if (status.is === "running") {
    if (byId("phase").textContent !== word(status.phase)) byId("phase").textContent = word(status.phase);
    byId("cases-run").textContent = status.cases > 0 ? `${word("cases_run")} ${status.cases}` : "";
  }
  byId("report").replaceChildren(...reportContents());
  showEdits();
}

function reportContents(): Element[] {
  if (status.is === "running") return [];
  if (status.is === "stopped") return [html("p", { class: "trouble" }, word(status.why))];
  if (status.is === "done" && language !== "other") {
    return reportElements(status.checked[lang], FILE_NAMES[language], {
      draw: ({ puzzle }, numbers) => go({ ...NEW_CASE, puzzle, numbers, mode: "solve", hidden: false }),
      goToLine: (line) => editor.selectLine(line),
    });
  }
  const figure = svg("use", { href: puzzle === "frog" ? "#frog" : "#walker" });
  const picture = svg(
    "svg",
    { viewBox: "-40 -76 80 104", "aria-hidden": true },
    svg("use", { href: "#stone", transform: "scale(1.3)" }),
    figure,
  );
  const sample = button({ id: "sample" }, trySample, word("try_sample"));
  return [html("div", { class: "invitation" }, picture, html("p", {}, word("report_help")), sample)];
}

function showEdits(): void {
  byId("edited").hidden = status.is !== "done" || status.code === editor.code;
  // The sample takes the place of the code, so it is offered only where nothing would be lost.
  const isUntouched = language !== "other" && ["", starter(puzzle, language)].includes(editor.code);
  document.querySelector("#sample")?.toggleAttribute("hidden", !isUntouched);
}

function trySample(): void {
  if (language === "other") return;
  editor.code = MISTAKES[puzzle][language];
  run();
  byId("run").focus({ preventScroll: true });
}

function openFile(file: File | undefined): void {
  if (!file) return;
  const runtime = /\.py3?$/i.test(file.name)
    ? "python"
    : /\.[cm]?js$/i.test(file.name)
      ? "javascript"
      : undefined;
  if (!runtime) {
    // Only a name that no shell would act on goes into the command.
    otherFile = /^[\p{L}\d_][\p{L}\d_.+-]*$/u.test(file.name) ? file.name : "FILE";
    chooseLanguage("other");
  } else if (file.size > MAX_FILE_BYTES) {
    stop({ is: "stopped", why: "file_too_large" });
  } else {
    // Unlike `File.text`, this heeds a byte order mark.
    const reader = new FileReader();
    reader.onerror = () => stop({ is: "stopped", why: "failed" });
    reader.onload = () => {
      chooseLanguage(runtime);
      stop({ is: "idle" });
      editor.code = String(reader.result);
      run();
    };
    reader.readAsText(file);
  }
}

const picker = byId<HTMLInputElement>("file");
onClick(byId("open"), () => picker.click());
picker.addEventListener("change", () => {
  openFile(picker.files?.[0]);
  picker.value = "";
});
onClick(byId("run"), () => (status.is === "running" ? stop({ is: "stopped", why: "cancelled" }) : run()));

for (const type of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(type, (event) => {
    if (byId("code").hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("code").classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFile(event.dataTransfer.files[0]);
  });
}
