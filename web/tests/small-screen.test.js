// What there is to read can be seen on a small phone, and what there is to press can be reached.

import assert from "node:assert/strict";
import { GAMES } from "../page/games/index.js";
import { button, follow, pageTest, piece, reach, sees, tap } from "./browser.js";
import { SMALL_PHONE, begin, change, enter, press } from "./from-home.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.piece);

/** Runs in the page: whatever scrolls sideways, or reaches beyond the screen. */
const cutOff = (elements) =>
  elements
    .filter((each) => each instanceof HTMLElement && each.checkVisibility() && !each.matches("input, .unseen"))
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
    .map((each) => `${each.tagName} ${each.textContent.slice(0, 60)}`);

const LARGER = { josephus: { n: "41", step: "3" }, euclid: { a: "987", b: "610" }, frogs: { a: "6", b: "6" } };

for (const { name } of GAMES) {
  pageTest(
    `on a small phone each hint of ${name} is in sight, and nothing in Why is cut off`,
    async (page) => {
      await enter(page, name);
      for (const grade of [1, 2, 3]) {
        await page.evaluate(() => document.querySelector(".toolbar .amber").scrollIntoView({ block: "end" }));
        await press(page, "Hint");
        await sees(page, ".note", `Hint ${grade} of 3`);
        const { y, height } = await page.locator(".note").boundingBox();
        assert.ok(y >= 0 && (y + height <= 640 || y < 10), `hint ${grade} is at ${y} and ${height} high`);
      }
      if (LARGER[name]) await change(page, LARGER[name]);
      await follow(page, "Why");
      await page.getByText("Read the proof").click();
      assert.deepEqual(await page.locator(".why *").evaluateAll(cutOff), []);
    },
    SMALL_PHONE,
  );

  pageTest(`the board of ${name} is one stop for Tab`, async (page) => {
    await enter(page, name);
    if (await button(page, "Two players").count()) await press(page, "Two players");
    await page.locator(".play:not([data-state=choosing])").waitFor();
    await page.locator("#tab-handout").focus();
    await page.keyboard.press("Tab");
    assert.ok(await focused(page), "the first stop is a piece");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".stage:focus-within").count(), 0);
  });
}

pageTest(
  "a row of Kayles stays one row, and an emptied row keeps its number",
  async (page) => {
    await enter(page, "heaps");
    await begin(page, "Kayles");
    await change(page, { a: "20" });
    await press(page, "Two players");
    const tops = await page.locator(".counter").evaluateAll((pins) => pins.map((pin) => pin.getBoundingClientRect().y));
    assert.deepEqual([tops.length, new Set(tops).size], [20, 1]);
    for (const [pin, entry] of [
      ["1.2", "20 → 1 & 18"],
      ["1.1", "1 → 0 in heap 1"],
      ["2.18", "18 → 17 in heap 2"],
    ]) {
      await tap(page, piece(page, pin));
      await press(page, "Take the chosen ones");
      await sees(page, ".log", entry);
    }
    assert.deepEqual(await page.locator(".tally").allInnerTexts(), ["heap 1\n0", "heap 2\n17"]);
  },
  SMALL_PHONE,
);

pageTest("the arrow keys cross the queen's board, and go from heap to heap in Nim", async (page) => {
  await enter(page, "heaps");
  await begin(page, "Wythoff’s queen");
  await reach(page, piece(page, "9/7"));
  const way = [];
  for (const key of ["Left", "Down", "Down", "Right", "Up"]) {
    await page.keyboard.press(`Arrow${key}`);
    way.push(await focused(page));
  }
  assert.deepEqual(way, ["8/7", "8/6", "8/5", "9/5", "9/6"]);
  await begin(page, "Nim");
  await piece(page, "1:1").focus();
  await page.keyboard.press("ArrowDown");
  assert.equal(await focused(page), "2:1");
});

for (const game of ["euclid", "heaps"]) {
  pageTest(`a fast drag colours every cell that it crosses in ${game}`, async (page) => {
    await enter(page, game, "Investigate");
    await piece(page, 1).hover();
    await page.mouse.down();
    const { x, y, width, height } = await piece(page, 9).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.up();
    assert.equal(await page.locator('.cells button:not([data-colour="-"])').count(), 9);
  });
}

pageTest("names are whole on the ring, on the handout and in its key", async (page) => {
  const names = ["Ada Demir", "Can Öz", "Abdurrahman Karaosmanoğlu"];
  await enter(page, "josephus");
  await change(page, { names: names.join("\n") });
  assert.deepEqual(await page.locator(".ring .name").allTextContents(), names);
  await follow(page, "Handout");
  await page.getByLabel("Add the key").check();
  const key = decodeURIComponent(await page.locator(".key img").getAttribute("src"));
  assert.ok(key.includes(names[2]) && !key.includes("…"));
});
