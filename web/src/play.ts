/** Play: the reader makes the jumps, and the core says how they stand. */

import { button, byId, enable, html, onClick, refill } from "./dom.ts";
import { call } from "./engine.ts";
import type { Turn } from "./replies.ts";
import { announce } from "./sky.ts";
import { celebrate, showStage } from "./stage.ts";
import type { Go, View } from "./view.ts";

/** What the reader has just asked for. It lasts one turn, and is not part of the address. */
let wish: "hint" | "jump" | undefined;
let stops: string[] = [];

export function startPlay(go: Go): void {
  onClick(byId("undo"), () => go({ stops: stops.slice(0, -1) }));
  onClick(byId("restart"), () => go({ stops: [] }));
  onClick(byId("hint"), () => {
    wish = "hint";
    go({});
  });
}

export async function showPlay(view: View, go: Go): Promise<void> {
  const wished = wish;
  wish = undefined;
  const turn = await call("play", view.stops, view.hidden, wished === "hint");
  stops = turn.path.slice(1).map((stop) => stop.at);
  const jump = (to: string): void => {
    wish = "jump";
    go({ stops: [...stops, to] });
  };
  const backTo = (index: number): void => go({ stops: stops.slice(0, index) });

  announce(turn.headline, turn);
  const offers = new Set(turn.jumps.map((offer) => offer.to));
  const landed = showStage(turn.stage, {
    hops: wished === "jump" ? 1 : 0,
    sad: turn.tone === "bad",
    action: (cell) => (cell.ground !== "fold" && offers.has(cell.at) ? () => jump(cell.at) : undefined),
  });
  if (turn.hasArrived && wished === "jump") void landed.then(celebrate);
  showJumps(turn, jump, backTo);
  showTrail(turn, backTo);
  enable(byId("undo"), stops.length > 0);
  enable(byId("restart"), stops.length > 0);
  enable(byId("hint"), !turn.hasArrived);
}

function showJumps(turn: Turn, jump: (to: string) => void, backTo: (index: number) => void): void {
  const buttons = turn.jumps.map(({ length, words, to, isHint }) => {
    const attributes = { class: isHint ? "hint" : "", "aria-disabled": to === null };
    return button(attributes, () => to !== null && jump(to), html("b", {}, length), " ", words);
  });
  const { wrongTurn } = turn;
  if (wrongTurn !== null && (turn.tone === "bad" || turn.hasArrived)) {
    buttons.push(button({ class: "back" }, () => backTo(wrongTurn), turn.path[wrongTurn]?.back ?? ""));
  }
  const usable = buttons.find((each) => each.getAttribute("aria-disabled") !== "true");
  refill(byId("jumps"), buttons, usable ?? byId("restart"));
  const hinted = buttons.find((each) => each.classList.contains("hint"));
  if (hinted) byId("jumps").scrollTop = hinted.offsetTop - hinted.offsetHeight;
}

function showTrail({ path, wrongTurn }: Turn, backTo: (index: number) => void): void {
  const items = path.map(({ at, back }, index) => {
    const before = path[index - 1];
    const length = before ? [html("span", {}, `+${BigInt(at) - BigInt(before.at)}`)] : [];
    const stop = button({ "aria-label": back }, () => backTo(index), at);
    return html("li", { class: index - 1 === wrongTurn ? "wrong" : "" }, ...length, stop);
  });
  refill(byId("trail"), items, items.at(-1)?.querySelector("button"));
}
