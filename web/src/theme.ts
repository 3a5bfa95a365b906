/** Light or dark: the system's choice, until the reader makes one. */

import { byId, onClick } from "./dom.ts";
import { recall, remember } from "./storage.ts";

const system = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const chosen = recall("theme");
  return chosen ? chosen === "dark" : system.matches;
}

function apply(): void {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  byId("theme").setAttribute("aria-pressed", String(isDark()));
}

export function startTheme(): void {
  onClick(byId("theme"), () => {
    remember("theme", isDark() ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
