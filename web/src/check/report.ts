/** Lays out what the judge has found. */

import { button, html } from "../dom.ts";
import { word } from "../words.ts";
import type { Block, Checked, Report } from "./messages.ts";

export interface Actions {
  draw(report: Report, numbers: string): void;
  goToLine(line: number): void;
}

export function command(fileName: string): string {
  return `stonehop check ${fileName}`;
}

function block(block: Block): HTMLElement {
  if (block.kind === "cause")
    return html("div", { class: "cause" }, html("h4", {}, block.title), html("p", {}, block.text));
  return html(block.kind === "prose" ? "p" : "pre", {}, block.text);
}

export function reportElements(checked: Checked, fileName: string, actions: Actions): HTMLElement[] {
  if ("trouble" in checked) {
    const advice = [html("p", {}, word("use_the_command")), html("pre", {}, command(fileName))];
    return [html("p", { class: "trouble" }, checked.trouble), ...(checked.needsCommand ? advice : [])];
  }
  const { parts, cause, numbers, line } = checked;
  const tone = parts.verdict === "AC" ? "good" : "bad";
  const rows = parts.rows.flatMap(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]);
  const buttons = [];
  if (numbers !== null)
    buttons.push(button({ class: "primary" }, () => actions.draw(checked, numbers), word("draw_input")));
  if (line !== null) buttons.push(button({}, () => actions.goToLine(line), word("go_to_line")));
  return [
    html(
      "p",
      { class: "verdict", "data-tone": tone, "data-cause": cause ?? "" },
      html("code", {}, parts.verdict),
      " ",
      parts.headline,
    ),
    ...(rows.length > 0 ? [html("dl", {}, ...rows)] : []),
    ...parts.blocks.map(block),
    html("div", { class: "actions" }, ...buttons),
  ];
}
