// A pupil's own game, from its rule to its theorem.

import assert from "node:assert/strict";
import { REFUSALS, atTurn, button, follow, holdQuestions, pageTest, sees } from "./browser.js";
import { begin, enter, press, verdictOn } from "./from-home.js";

const KING = "a-1,b | a,b-1 | a-1,b-1";

async function invent(page, rule, start, lesson) {
  await enter(page, "heaps", null, lesson);
  await press(page, "Invent your own");
  await page.getByLabel("Or type a rule").fill(rule);
  await sees(page, ".preview:not(:has-text('1, 2 or 3')) li", "→");
  await page.getByLabel("Start from").fill(start);
  await begin(page, "Start");
}

pageTest("a formula for an invented game is proved, or refuted beyond the range that was tried", async (page) => {
  await invent(page, KING, "5 4", "reveal=investigate");
  await follow(page, "Investigate");
  assert.match(await verdictOn(page, "a%2 = 1 or b%2 = 1"), /^Proved for every position, however large/);
  assert.match(
    await verdictOn(page, "a%2 = 1 or b%2 = 1 or (a = 5000 and b = 2)"),
    /fails at a = 5000, b = 2.*did hold in every case up to your limit/,
  );
  assert.doesNotMatch(await page.locator("main").innerText(), /theorem|is even/i, "the level holds");
  await follow(page, "Handout");
  assert.equal(await page.locator(".key").count(), 0);
});

pageTest("Why has the theorem, the key its strategy, and the last hint its law", async (page) => {
  await invent(page, KING, "5 4");
  await press(page, "Two players");
  for (const grade of [1, 2, 3]) {
    await press(page, "Hint");
    await sees(page, ".note", `Hint ${grade} of 3`);
    assert.equal(/even/.test(await page.locator(".note").innerText()), grade === 3);
  }
  await follow(page, "Why");
  await sees(page, ".theorem", /even.*How to win/s);
  await page.getByText("Read the proof").click();
  assert.doesNotMatch(await page.locator(".proof").innerText(), /Bouton|Grundy/);
  await follow(page, "Handout");
  await page.getByLabel("Add the key").check();
  assert.match((await page.locator(".key").allInnerTexts()).join(), /even.*How to win/s);
});

pageTest("a race ends at its target, in the strip, the formula box and the key", async (page) => {
  await enter(page, "heaps");
  await press(page, "Invent your own");
  await page.getByLabel("Add up to a target").check();
  await sees(page, ".preview li", "0 → 3");
  await begin(page, "Start");
  assert.doesNotMatch(await page.locator("main").innerText(), /n ?\+|<=/);
  await follow(page, "Investigate");
  for (const lost of [1, 5, 9, 13, 17, 21]) await button(page, `${lost}, not marked`).click();
  await button(page, "The rest are wins").click();
  await button(page, "Check").click();
  await sees(page, ".verdict", "All right");
  await page.getByLabel("Up to", { exact: true }).fill("100");
  assert.match(await verdictOn(page, "n%4 != 1"), /Proved for every position with n ≤ 21/);
  await follow(page, "Handout");
  assert.equal(await page.locator(".key .paper-strip td").last().textContent(), "21");
});

pageTest("a move with two choices is played, and the key names every winning move", async (page) => {
  await invent(page, "a-k,b-l for k in 0..1, l in 0..2 where k+l>0", "3 4");
  await press(page, "Two players");
  await page.locator('[data-piece="2/2"]').click();
  await sees(page, ".log", "(3, 4) → (2, 2)");
  await press(page, "Undo");
  await atTurn(page, 0);
  await invent(page, "n-k", "3 5 7");
  await follow(page, "Handout");
  const key = await page.locator(".key").first().textContent();
  assert.match(key, /\(2, 5, 7\), \(3, 4, 7\) or \(3, 5, 6\). Any other move loses/);
});

pageTest(
  "an attempt at a proof can be stopped, and leaves the evidence standing",
  async (page) => {
    await invent(page, "k & n-k where 2k<n", "9");
    await follow(page, "Why");
    let release = await holdQuestions(page, /"prove"/);
    await button(page, "Try to prove one").click();
    await button(page, "Stop").click();
    await sees(page, ".theorem .result", "Stopped.");
    await release();

    await enter(page, "josephus", "Investigate");
    release = await holdQuestions(page, /"prove"/);
    await page.locator(".formula .code").fill("f(2n) = 2f(n) - 1");
    await button(page, "Test it").click();
    await sees(page, ".formula .result", "Trying to prove");
    await button(page, "Stop").click();
    await sees(page, ".formula .result", /not yet a proof.*Stopped/);
    await release();
    assert.match(await verdictOn(page, "f(2n) = 2f(n) - 1"), /^Proved/);
  },
  REFUSALS,
);
