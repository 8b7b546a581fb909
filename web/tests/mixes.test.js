// Every mix of a game's switches and choices, in every view and language. Each game's own tests check the numbers.

import assert from "node:assert/strict";
import { GAMES } from "../page/games/index.js";
import { MESSAGES } from "../page/words/messages.js";
import { open, pageTest } from "./browser.js";

const UNFINISHED = /undefined|NaN|\bnull\b|\[object|\{\w+[|}]/;
const TERMINAL = /(?<![\w-])--[a-z]{2}|\boyun (?:josephus|frogs|difference|euclid|heaps)\b/;
const NOT_ON_SCREEN = {
  frogs: /\bstones?\b|\bcells?\b|(?<!\p{L})taş(?:lar|ı|ın)?(?!\p{L})|\b[AB_]{2,}\b|[AB] [AB_] [AB_]/u,
};

function mixesOf({ fields, fresh, options }) {
  let mixes = [fresh];
  for (const { name, kind, on = "1", choices } of options.filter(({ name }) => name in fields.rules)) {
    const values = kind === "switch" ? ["", on] : (choices?.map(([value]) => value) ?? [fresh[name]]);
    mixes = mixes.flatMap((mix) => values.map((value) => ({ ...mix, [name]: value })));
  }
  const applies = (name, mix) => options.find((option) => option.name === name)?.when?.(mix) ?? true;
  const written = (mix) =>
    new URLSearchParams(Object.entries(mix).filter(([name, value]) => value && applies(name, mix)));
  return [...new Set(mixes.map((mix) => String(written(mix))))];
}

/** Runs in the page: all the words of a view, those in its pictures too, and its paragraphs that have line breaks. */
function wordsIn(main) {
  const pictures = [...main.querySelectorAll("img")].map(({ src }) => {
    const svg = new DOMParser().parseFromString(decodeURIComponent(src.slice(src.indexOf(",") + 1)), "image/svg+xml");
    return [...svg.querySelectorAll("text")].map(({ textContent }) => textContent).filter((text) => text.length > 1);
  });
  // A proof may bring in a notation of its own.
  const texts = [...main.querySelectorAll("h2, h3, p, li, th, td, pre, label")].map((element) =>
    element.closest(".proof") ? element.textContent.replace(/[AB_]/g, "") : element.textContent,
  );
  const broken = [...main.querySelectorAll("p")]
    .map(({ textContent }) => textContent)
    .filter((text) => text.includes("\n"));
  return { words: [...texts, ...pictures.flat()], broken };
}

async function takeHints(page) {
  const hint = page.locator(".toolbar .amber");
  for (const grade of [1, 2, 3]) {
    await hint.click();
    await page
      .locator(".note strong")
      .filter({ hasText: new RegExp(`${grade}\\D+3`) })
      .waitFor();
  }
}

for (const game of GAMES) {
  for (const lang of Object.keys(MESSAGES)) {
    pageTest(`${game.name} is whole, and in the screen's words, under every mix of rules (${lang})`, async (page) => {
      const faults = new Map();
      const isForeign = (text) => [UNFINISHED, TERMINAL, NOT_ON_SCREEN[game.name]].some((kind) => kind?.test(text));
      for (const mix of mixesOf(game)) {
        for (const view of ["play", "investigate", "why", "handout"]) {
          const place = `#v1/${game.name}/${view}?${mix}&lang=${lang}${game.players === 2 ? "&computer=none" : ""}`;
          await open(page, place);
          const problems = await page.locator(".problem:not(:empty), .notice:not(:empty)").allTextContents();
          if (view === "play") await takeHints(page);
          const { words, broken } = await page.locator("main").evaluate(wordsIn);
          for (const text of [...problems, ...broken, ...words.filter(isForeign)]) faults.set(text, place);
        }
      }
      assert.deepEqual(
        [...faults].map(([text, place]) => `${place}: ${text}`),
        [],
      );
    });
  }
}
