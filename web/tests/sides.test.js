// Hints, verdicts and reasons are about the game that is really being played.

import assert from "node:assert/strict";
import { atTurn, button, follow, pageTest, piece, reload, sees, tap } from "./browser.js";
import { change, enter, press } from "./from-home.js";

for (const [game, start, side] of [
  ["difference", { a: "3", b: "4" }, "second"],
  ["euclid", { a: "5", b: "2" }, "first"],
  ["heaps", { a: "8" }, "second"],
]) {
  pageTest(`before a side is chosen in ${game}, the hints help to choose`, async (page) => {
    await enter(page, game);
    await change(page, start);
    const hints = [];
    for (const grade of [1, 2, 3]) {
      await press(page, "Hint");
      await sees(page, ".note", `Hint ${grade} of 3`);
      hints.push(await page.locator(".note p").first().textContent());
    }
    assert.doesNotMatch(hints[0], /you (can )?(win|lose)|Go /i);
    assert.deepEqual(hints.slice(1), [`Go ${side}.`, `Go ${side}. Here is what happens if you go first.`]);
  });
}

pageTest("a loss says so if it came from the choice of side, and only then", async (page) => {
  await enter(page, "heaps");
  for (const [heap, left] of [
    ["4", 3],
    ["3", 2],
  ]) {
    await change(page, { a: heap });
    await press(page, "I go first");
    await tap(page, piece(page, left));
    await sees(page, ".prompt", "The computer wins");
    if (heap === "4") await sees(page, ".note", "lost by the choice of side");
  }
  await button(page, "Undo to my mistake").click();
  await sees(page, ".note", "Move 1 was the first mistake");
});

pageTest("Why is about the board in play, and says whose each mistake was", async (page) => {
  await enter(page, "heaps");
  await press(page, "Two players");
  for (const [turn, left] of [12, 11, 10, 9].entries()) {
    await tap(page, piece(page, left));
    await atTurn(page, turn + 1);
  }
  await follow(page, "Why");
  assert.deepEqual(await page.locator(".mistakes li").allTextContents(), [
    "First player: move 3, from 11 to 10, threw away a win.",
    "Second player: move 4, from 10 to 9, threw away a win.",
  ]);
  await sees(page, ".in-play", /first player’s turn.*9 → 8/s);
  await follow(page, "Play");
  await press(page, "Undo to my mistake");
  await sees(page, ".note", "the first player’s, at move 3");
});

pageTest("in every game with moves, Why takes up the board in play", async (page) => {
  for (const [game, pieces, reason] of [
    ["euclid", [1], "27² = 729"],
    ["difference", [15, 27], "of the 3 numbers"],
    ["frogs", [3], /toad/i],
  ]) {
    await enter(page, game);
    if (game !== "frogs") await press(page, "Two players");
    for (const name of pieces) await tap(page, piece(page, name));
    await atTurn(page, 1);
    await follow(page, "Why");
    await sees(page, ".in-play", reason);
  }
});

pageTest("the legend with a friend is a game of two in every view, until the friend is dropped", async (page) => {
  await enter(page, "josephus");
  const alone = await page.locator(".facts").textContent();
  await tap(page, piece(page, 5));
  await page.getByLabel("A friend").check();
  await tap(page, piece(page, 9));
  await sees(page, ".facts li", /\b2\b.*left/);
  await follow(page, "Investigate");
  assert.equal(await page.locator(".entry").last().locator("input").count(), 2);
  await follow(page, "Handout");
  await sees(page, ".sheet", /\b2\b.* left/);
  await follow(page, "Play");
  await reload(page);
  await tap(page, piece(page, 9));
  await page
    .locator(".facts")
    .getByText(/\b2\b.*left/)
    .waitFor({ state: "detached" });
  assert.equal(await page.locator(".facts").textContent(), alone);
});

pageTest("where two are to be left, a second tap seats a friend", async (page) => {
  await enter(page, "josephus");
  await change(page, { last: "2" });
  await tap(page, piece(page, 5));
  await button(page, "Seat 5, you").waitFor();
  await tap(page, piece(page, 9));
  await button(page, "Seat 9, your friend").waitFor();
  await button(page, "Seat 5, you").waitFor();
});
