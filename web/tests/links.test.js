import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  REFUSALS,
  atTurn,
  button,
  emptyNotebook,
  follow,
  fragmentOf,
  open,
  pageTest,
  piece,
  reload,
  sees,
} from "./browser.js";

// Links that people may have saved. Add to this file, but never change or remove a line.
const VERSION_1 = JSON.parse(readFileSync(new URL("links-v1.json", import.meta.url), "utf8"));

const fieldsOf = (fragment) => fragment.split(/[?&]/).sort();

pageTest("links of version 1 open as they always did", async (page) => {
  for (const [fragment, selector, text] of VERSION_1) {
    await emptyNotebook(page);
    await open(page, fragment);
    assert.equal(await page.locator(".notice").textContent(), "", fragment);
    // A friend always meant that two are left. The link now says so, for the other views.
    const migrated = fragment.includes("friend=") ? `${fragment}&last=2&paired=1` : fragment;
    assert.deepEqual(fieldsOf(await fragmentOf(page)), fieldsOf(migrated));
    await sees(page, selector, text);
  }
});

pageTest(
  "a damaged link gets a message and a fresh game, at the same level",
  async (page) => {
    const damaged = [
      "#v1/frogs/play?reveal=play&a=3&moves=3,5,",
      "#v1/frogs/play?reveal=play&a=3&moves=3,7",
      "#v1/frogs/play?reveal=play&a=3000",
      "#v1/frogs/play?reveal=play&a=%E0%A4%A",
      "#v1/frogs/play?reveal=play&constructor=1",
      "#v1/frogs/pl?reveal=play",
      "#v1/frogs/play?a=3&reveal=inves",
      "#v9/frogs/play?reveal=play&a=2",
      "#v1/difference/why?reveal=play&a=4&b=4",
      "#v1/josephus/play?reveal=play&n=5&seat=9",
      "#v1/josephus/play?reveal=play&n=5&turn=50",
    ];
    for (const fragment of damaged) {
      await open(page, fragment);
      await sees(page, ".notice", "damaged");
      await atTurn(page, 0);
      assert.match(await fragmentOf(page), /\/play\?reveal=play&/, fragment);
    }
    await open(page, "#nonsense");
    await sees(page, ".notice", "Pick a game");
  },
  REFUSALS,
);

pageTest("reloading keeps the moves and what was undone", async (page) => {
  await open(page, "#v1/frogs/play?a=2&b=2");
  await piece(page, 2).click();
  await piece(page, 4).click();
  await button(page, "Undo").click();
  await page.waitForURL(/moves=2&redo=4/);
  await reload(page);
  await atTurn(page, 1);
  await button(page, "Redo").click();
  await page.getByRole("button", { name: "Pad 2: Toad" }).waitFor();
});

pageTest("Back, Forward and reload keep a game and a half-filled table", async (page) => {
  const table = () =>
    page.locator(".entry input").evaluateAll((inputs) => inputs.slice(0, 4).map(({ value }) => value));
  await open(page, "");
  await follow(page, "The Josephus problem");
  await button(page, "Next out").click();
  await atTurn(page, 1);
  await follow(page, "Investigate");
  await page.locator("#size-1").fill("1");
  await page.locator("#size-3").fill("3");
  await page.locator(".formula .code").fill("n % 2 + 1 & #");
  await reload(page);
  assert.deepEqual(await table(), ["1", "", "3", ""]);
  await page.goBack();
  await atTurn(page, 1);
  await follow(page, "Investigate");
  assert.deepEqual(await table(), ["1", "", "3", ""]);
  await follow(page, "Frogs");
  await page.goBack();
  assert.equal(await page.locator(".formula .code").inputValue(), "n % 2 + 1 & #");
  await page.goForward();
  await sees(page, "h1", "The frogs puzzle");
  await follow(page, "Josephus");
  await atTurn(page, 1);
});

pageTest("Back returns to the game before a new one", async (page) => {
  await open(page, "#v1/frogs/play?a=1&b=1&moves=1,3,2");
  await button(page, "Play again").click();
  await atTurn(page, 0);
  await page.goBack();
  await atTurn(page, 3);
});

pageTest("an address that the browser refuses to change at once is changed later", async (page) => {
  await open(page, "#v1/frogs/play?a=2&b=2");
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await piece(page, 2).click();
  await atTurn(page, 1);
  await page.waitForURL(/moves=2/);
});

pageTest("a link with rules but no numbers gets a start in every view", async (page) => {
  for (const place of ["euclid/why?misere=1", "josephus/why?step=3", "frogs/why?forward_only=1"]) {
    await open(page, `#v1/${place}`);
    assert.match(await fragmentOf(page), /\?[an]=\d/);
    assert.deepEqual(await page.locator(".problem, .notice:not(:empty)").allTextContents(), [], place);
  }
});
