import assert from "node:assert/strict";
import { PHONE, REFUSALS, atTurn, button, follow, open, pageTest, piece, reload, sees, tap } from "./browser.js";
import { verdictOn } from "./from-home.js";
import { WAYS, assertWhy } from "./ways.js";

const THREE_A_SIDE = [3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4];

for (const [by, use, options] of WAYS) {
  pageTest(
    `the frogs are played to their end by ${by}`,
    async (page) => {
      await open(page, "");
      await use.press(page, page.getByRole("link", { name: "The frogs puzzle" }));
      await atTurn(page, 0);
      for (const [index, cell] of THREE_A_SIDE.entries()) {
        await use.piece(page, cell);
        await atTurn(page, index + 1);
      }
      await sees(page, ".prompt", "All across, in 15 moves");
      assert.doesNotMatch(await page.locator(".table, .record").allTextContents().then(String), /slide|jump|fewest/i);
      await use.press(page, page.getByRole("link", { name: "Look for a pattern" }));
      assert.equal(await page.getByLabel("Your moves for 3 + 3").inputValue(), "15");
    },
    options,
  );
}

pageTest("a dead end is warned of only on request, and can be undone", async (page) => {
  await open(page, "#v1/frogs/play?a=3&b=3&forward_only=1&moves=3,5,4");
  assert.equal(await page.locator(".note").textContent(), "");
  await page.getByLabel("Warn of dead ends").check();
  await sees(page, ".note", "Dead end");
  await button(page, "Undo to my mistake").click();
  await sees(page, ".note", "Move 3 was the first mistake");
  await atTurn(page, 2);
  await tap(page, button(page, "Undo to my mistake"));
  await sees(page, ".note", "No mistake");
});

pageTest("a frog with two places to go asks which", async (page) => {
  await open(page, "#v1/frogs/play?a=2&b=2&gaps=2&moves=2:3");
  await piece(page, 3).click();
  await sees(page, ".note", "It has a choice");
  await piece(page, 4).click();
  await sees(page, ".log", "Frog, 3 → 4");
});

pageTest(
  "the rules dialog starts other games, and explains what it refuses",
  async (page) => {
    await open(page, "#v1/frogs/play");
    await button(page, "Change").click();
    await page.getByLabel("Frogs", { exact: true }).fill("13");
    await button(page, "Start").click();
    await sees(page, "dialog .problem", "Frogs: give a whole number from 1 to 12.");
    await page.getByLabel("Frogs", { exact: true }).fill("2^2");
    await button(page, "Start").click();
    await sees(page, ".facts", "4 frogs, 3 toads");
    await button(page, "Change").click();
    await page.getByLabel("Fore and Aft").check();
    await button(page, "Start").click();
    await sees(page, ".facts", "8 frogs, 8 toads");
    await piece(page, 3).focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await sees(page, ".log", "Frog, 8 → 13");
    await follow(page, "Why");
    assert.equal(await page.locator(".film li").count(), 47);
  },
  REFUSALS,
);

pageTest("the frogs' best, slides and jumps are shown only when asked for", async (page) => {
  await open(page, "#v1/frogs/investigate?a=3&results=3x3:17");
  const cells = () => page.getByRole("row", { name: "3 + 3" }).locator("td").allTextContents();
  assert.deepEqual(await cells(), ["", "?"]);
  await page.getByLabel("Show the fewest").check();
  assert.deepEqual(await cells(), ["", "15"]);
  await page.getByLabel("slides and jumps").check();
  assert.deepEqual(await cells(), ["", "15", "6", "9"]);
});

pageTest("Why has its pictures, its proof and an answer at any size", (page) =>
  assertWhy(page, "frogs/why?a=2&b=2", ".timeline", /^12221/, ["10^6", "10^6"], /1.?000.?002.?000.?000/),
);

const TERMINAL_WORDS = /\bstones?\b|\bcells?\b|\bgaps?\b|\b[AB]'s|taş|yuva/i;
const cellsOf = (page, size) => page.getByRole("row", { name: size }).locator("td").allTextContents();

async function playAll(page, cells) {
  for (const [index, cell] of cells.entries()) {
    await tap(page, piece(page, cell));
    await atTurn(page, index + 1);
  }
}

async function hints(page) {
  const said = [];
  for (let grade = 0; grade < 3; grade++) {
    await tap(page, page.getByRole("button", { name: /hint/i }));
    await sees(page, ".note", `Hint ${grade + 1} of 3`);
    said.push(await page.locator(".note").textContent());
  }
  return said;
}

pageTest("the default handout has a mat, and one rule about going back", async (page) => {
  await open(page, "#v1/frogs/handout?a=3&b=3&forward_only=1&show=key");
  const sheet = await page.locator(".sheet:not(.key)").allTextContents().then(String);
  assert.match(sheet, /Nobody may go back/);
  for (const image of await page.locator(".sheet img").all())
    assert.doesNotMatch(decodeURIComponent(await image.getAttribute("src")), /forward or back|>[AB]</);
  assert.equal(await page.locator(".sheet .mat circle").count(), 7);
  await sees(page, ".sheet.key", "exactly 15 moves");
  await sees(page, ".sheet.key", "120 moves for 10 a side");
});

pageTest("Fore and Aft's handout has a mat too, and its key lists 46 moves", async (page) => {
  await open(page, "#v1/frogs/handout?board=fore-and-aft&forward_only=1&show=key");
  assert.equal(await page.locator(".sheet .mat circle").count(), 17);
  assert.equal(await page.locator(".key .boxes li", { hasText: "→" }).count(), 46);
  assert.equal(await page.locator(".sheet:not(.key) .boxes li", { hasText: "→" }).count(), 0);
});

pageTest(
  "a pond too large for a handout is offered smaller, under the same rules",
  async (page) => {
    await open(page, "#v1/frogs/handout?a=12&b=11&gaps=2&jump=any");
    await sees(page, ".too-large", /4 frogs, 4 toads · 2 free pads · may go back · may jump anyone/);
  },
  REFUSALS,
);

pageTest("with several pads, the table, the formula box and the key agree", async (page) => {
  await open(page, "#v1/frogs/investigate?a=2&b=2&gaps=2&show=best");
  assert.deepEqual(await cellsOf(page, "2 + 2"), ["", "12"]);
  assert.match(await verdictOn(page, "a*b+2*a+2*b"), /It holds|Proved/);
  await follow(page, "Handout");
  await page.getByLabel(/key/i).check();
  await sees(page, ".sheet.key", "140 moves for 10 a side");
});

pageTest("jumping one's own kind refutes the usual formula", async (page) => {
  await open(page, "#v1/frogs/investigate?a=2&b=2&gaps=2&jump=any&show=best&results=2x2:10");
  assert.deepEqual(await cellsOf(page, "2 + 2"), ["", "10★"]);
  assert.match(await verdictOn(page, "a*b+2*a+2*b"), /a = 2, b = 2.*12.*10/);
});

pageTest("a formula in n is tested on equal sides, starting from the pupil's results", async (page) => {
  await open(page, "#v1/frogs/investigate?a=3&b=3&target=side&results=3x2:11,3x3:15");
  await page.locator(".formula .code").fill("n");
  assert.deepEqual(await page.locator(".recorded li").allTextContents(), ["n = 3 → 15"]);
  assert.match(await verdictOn(page, "n(n+2)"), /It holds|Proved/);
  assert.match(await verdictOn(page, "3n"), /n = 3.*9.*15/);
});

pageTest("a typed result is checked, and a slip does not cost the one that was there", async (page) => {
  await open(page, "#v1/frogs/investigate?a=3&b=3");
  const input = page.getByLabel("Your moves for 3 + 3");
  await input.fill("17");
  for (const [typed, reason] of [
    ["1.5", "whole number"],
    ["3", "No finished game"],
    ["16", "No finished game"],
  ]) {
    await input.blur();
    await input.fill(typed);
    await sees(page, ".investigate .problem", reason);
    assert.equal(await input.inputValue(), typed);
  }
  await reload(page);
  assert.equal(await input.inputValue(), "17");
});

pageTest("a finished game replaces an impossible result, under any rules", async (page) => {
  await open(page, "#v1/frogs/investigate?a=1&b=1&gaps=2&forward_only=1&results=1x1:2");
  await sees(page, ".investigate .problem", "No finished game");
  await follow(page, "Play");
  await playAll(page, [1, 2, 4, 2, 3]);
  await follow(page, "Investigate");
  assert.equal(await page.getByLabel("Your moves for 1 + 1").inputValue(), "5");
});

pageTest("the third hint is short, in the pond's words, and about the second hint's move", async (page) => {
  for (const start of ["a=3&b=3&forward_only=1&moves=3", "board=fore-and-aft&forward_only=1", "a=10&b=10&jump=any"]) {
    await open(page, `#v1/frogs/play?${start}`);
    const [first, second, third] = await hints(page);
    assert.match(second, /Move the (frog|toad) on pad \d+ to pad \d+\.$/);
    assert.ok(third.includes(second.match(/Move.*/)[0]) && third.length < 400, third);
    assert.doesNotMatch(first + second + third, TERMINAL_WORDS);
  }
});

pageTest("an illegal tap and the reason under Why use the pond's words", async (page) => {
  for (const lang of ["en", "tr"]) {
    await open(page, `#v1/frogs/play?a=3&b=3&gaps=2&lang=${lang}`);
    await tap(page, piece(page, 2));
    await sees(page, ".note", lang === "en" ? "own kind" : "kendi renginin");
    assert.doesNotMatch(await page.locator(".note").textContent(), TERMINAL_WORDS);
    await open(page, `#v1/frogs/why?a=3&b=3&gaps=2&lang=${lang}`);
    await sees(page, ".reason", "21");
    assert.doesNotMatch(String(await page.locator(".card:not(.proof)").allTextContents()), TERMINAL_WORDS);
  }
});

pageTest(
  "a wide pond shows that it scrolls, and scrolls to a hinted pad",
  async (page) => {
    await open(page, "#v1/frogs/play?a=12&b=12&forward_only=1");
    const isInSight = async (pad) => {
      const { x, width } = await piece(page, pad).boundingBox();
      return x >= 0 && x + width <= PHONE.viewport.width;
    };
    const [left, right] = ["left", "right"].map((side) => button(page, `More pads to the ${side}`));
    await Promise.all([left.waitFor(), right.waitFor()]);
    assert.ok(await isInSight(13));
    await right.click();
    await page.locator(".pond").evaluate((pond) => pond.scrollBy(1000, 0));
    await right.waitFor({ state: "hidden" });
    assert.ok(!(await isInSight(12)));
    await hints(page);
    assert.ok(await isInSight(12));
  },
  PHONE,
);
