// Inventing a game, with no formula or with one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { REFUSALS, assertAccessible, button, follow, holdQuestions, pageTest, reload, sees } from "./browser.js";
import { KINDS, SHARES, recipeOf, ruleOf } from "../page/games/heaps/recipe.js";
import { SMALL_PHONE, begin, change, enter, press } from "./from-home.js";

const CODE = /[nk] ?[-+^<]|where/;
const firstMoves = (page) => page.locator(".preview li").allTextContents();

async function openDesigner(page) {
  await enter(page, "heaps");
  await press(page, "Invent your own");
  await sees(page, ".preview li", "13 → 12");
}

test("the designer opens on the choices that made a rule", () => {
  const listed = [[], [4], [1, 2, 3], [1, 4, 10]].map((amounts) => ({ amounts }));
  const kinds = (names) => Object.keys(names).map((kind) => ({ amounts: [], kind }));
  const races = [...listed, ...kinds(KINDS)].map((recipe) => ({ ...recipe, target: "30" }));
  for (const recipe of [...listed, ...kinds(KINDS), ...kinds(SHARES), ...races])
    assert.deepEqual({ target: undefined, ...recipeOf(ruleOf(recipe)) }, { target: undefined, ...recipe });
  assert.equal(recipeOf({ rule: "n+k where k<3 and n+k<=30" }), undefined);
});

pageTest("each kind of number gives the moves that it names", async (page) => {
  await openDesigner(page);
  await page.getByLabel("Start from").fill("12");
  await sees(page, ".preview li", "12 → 11");
  const taken = {
    odd: [1, 3, 5, 7, 9, 11],
    squares: [1, 4, 9],
    primes: [2, 3, 5, 7, 11],
    powers: [1, 2, 4, 8],
    fibonacci: [1, 2, 3, 5, 8],
    divisors: [1, 2, 3, 4, 6],
    half: [1, 2, 3, 4, 5, 6],
  };
  for (const [kind, amounts] of Object.entries(taken)) {
    await page.locator(".preview").evaluate((preview) => preview.replaceChildren());
    await page.getByLabel("kind of number").selectOption(kind);
    await sees(page, ".preview li", "12 →");
    assert.deepEqual(
      await firstMoves(page),
      amounts.map((amount) => `12 → ${12 - amount}`),
      kind,
    );
  }
});

pageTest(
  "a race is invented with no formula, and pupils and the handout get its title and its inventor's words",
  async (page) => {
    const [title, words] = ["Don’t say <b>21</b>", "Count on by 1, 2 or 3. Whoever says 21 loses."];
    await openDesigner(page);
    await page.getByLabel("Add up to a target").check();
    await sees(page, ".preview li", "0 → 3");
    await page.getByLabel("last turn loses").check();
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("your own words").fill(words.replace(". ", ".\n"));
    await assertAccessible(page);
    await begin(page, "Start");
    await reload(page);
    await change(page, { a: "1" });
    assert.equal(await page.locator("h1").textContent(), title);
    assert.equal(await page.locator(".how p").textContent(), words);
    await follow(page, "Handout");
    const sheet = await page.locator(".sheet").first().innerText();
    assert.ok(sheet.includes(title) && sheet.includes(words), sheet);
    assert.doesNotMatch(sheet + (await page.locator(".masthead").innerText()), CODE);

    await change(page, { rule: "n-k^2" });
    assert.equal(await page.locator("h1").textContent(), "Your own game", "her words were about another rule");
  },
  SMALL_PHONE,
);

pageTest("a start follows the rule when its count of numbers changes", async (page) => {
  await enter(page, "heaps");
  await begin(page, "Wythoff’s queen");
  await press(page, "Invent your own");
  await sees(page, ".preview li", "(9, 7) →");
  await page.getByLabel("Start from").fill("8 5");
  await sees(page, ".preview li", "(8, 5) →");
  await page.getByRole("checkbox", { name: "2", exact: true }).check();
  await sees(page, ".preview li", /^\d+ → \d+$/);
  assert.match(await page.getByLabel("Start from").inputValue(), /^\d+$/);
});

pageTest("every example that teaches the rule language is a game", async (page) => {
  await openDesigner(page);
  await page.getByText("How do I write a rule?").click();
  assert.match(await page.locator(".examples").innerText(), /where.*for k in.*isprime/s);
  for (const example of await page.locator(".examples button").all()) {
    await page.locator(".preview").evaluate((preview) => preview.replaceChildren());
    await example.press("Enter");
    await sees(page, ".preview li", "→");
  }
});

pageTest(
  "a slow game is said in words at once and can be stopped, and Start outlasts a dropped request",
  async (page) => {
    await openDesigner(page);
    const release = await holdQuestions(page, /"play"/);
    await page.getByRole("checkbox", { name: "5", exact: true }).check();
    await sees(page, ".preview:has(.working)", "3 or 5");
    await press(page, "Stop");
    await sees(page, ".preview", "Stopped.");
    await release();
    await holdQuestions(page, /"play"/, { fails: 1 });
    await button(page, "Try again").click();
    await sees(page, ".preview", "No answer came");
    await begin(page, "Start");
    await sees(page, ".facts", "3 or 5");
  },
  REFUSALS,
);
