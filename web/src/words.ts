/** The page's fixed words. The build copies them out of the Rust core, so they need not wait for it. */

import table from "../generated/words.json";
import { recall, remember } from "./storage.ts";

export type Lang = keyof typeof table;
export type Word = keyof typeof table.en;

export let lang: Lang = /^zh\b/i.test(recall("lang") ?? navigator.language) ? "zh" : "en";

export function word(key: Word): string {
  return table[lang][key];
}

export function switchLanguage(): void {
  lang = lang === "en" ? "zh" : "en";
  remember("lang", lang);
}

export function fillWords(): void {
  document.documentElement.lang = lang === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = word(element.dataset.word as Word);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.setAttribute("aria-label", word(element.dataset.label as Word));
  }
}
