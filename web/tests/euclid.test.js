import assert from "node:assert/strict";
import {
  PHONE,
  atTurn,
  button,
  doubleTap,
  emptyNotebook,
  follow,
  fragmentOf,
  open,
  pageTest,
  piece,
  reload,
  sees,
  tap,
} from "./browser.js";
import { WAYS, assertWhy } from "./ways.js";

for (const [by, use, options] of WAYS) {
  pageTest(
    `the computer is beaten at Euclid by ${by}`,
    async (page) => {
      await open(page, "#v1/euclid/play?a=25&b=7");
      await use.press(page, button(page, "I go first"));
      for (const [turn, squares] of [
        [0, 2],
        [2, 1],
        [4, 3],
      ]) {
        await page.locator(`.play[data-turn="${turn}"][data-state="playing"]`).waitFor();
        await use.piece(page, squares);
      }
      await sees(page, ".prompt", "You win!");
      assert.equal(await page.locator(".log li").nth(1).textContent(), "Computer: 1 square → 4 × 7");
    },
    options,
  );
}

pageTest("a long thin rectangle takes the number of squares typed", async (page) => {
  await open(page, "#v1/euclid/play?a=100000000001&b=7&computer=none");
  await page.getByRole("textbox", { name: "Squares to cut" }).fill("14285714284");
  await page.keyboard.press("Enter");
  await sees(page, ".log", "13 × 7");
});

pageTest("the Euclid grid is coloured, checked, and then overlaid", async (page) => {
  await open(page, "#v1/euclid/investigate?a=5&b=3&reveal=investigate");
  assert.ok(await page.getByLabel("golden lines").isHidden());
  await button(page, "1 × 1, not marked").hover();
  await page.mouse.down();
  await button(page, "2 × 1, not marked").hover();
  await page.mouse.up();
  await page.getByRole("radio", { name: "Loss" }).check();
  await button(page, "3 × 1, not marked").press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await doubleTap(page, button(page, "2 × 3, not marked"));
  await reload(page);
  assert.match(await fragmentOf(page), /grid=wwl,--l,-l/);
  await button(page, "Check").click();
  await sees(page, ".verdict", "4 right, 1 wrong, 139 empty");
  await button(page, "3 × 1, Loss, wrong").waitFor();
  assert.ok(await page.getByLabel("golden lines").isHidden(), "a few cells do not earn them");
  const lines = SIDES.map((b) => SIDES.map((a) => (wins(a, b, RULES[0]) ? "-" : "l")).join(""));
  await emptyNotebook(page);
  await open(page, `#v1/euclid/investigate?a=5&b=3&reveal=investigate&grid=${lines}&show=golden`);
  assert.ok(await page.locator(".golden").isHidden(), "nor does a link");
  await button(page, "The rest are wins").click();
  await button(page, "Check").click();
  assert.ok(await page.locator(".golden").isVisible());
});

pageTest("Why has its pictures, its proof and an answer at any size", (page) =>
  assertWhy(page, "euclid/why?a=25&b=7", ".answer", /25 × 7 → 11 × 7 → 4 × 7/, ["165580141", "102334155"], /first/),
);

const RULES = ["zero", "equal", "multiple"].flatMap((ending) => [false, true].map((misere) => ({ ending, misere })));
const linkOf = ({ ending, misere }) => `ending=${ending}${misere ? "&misere=1" : ""}`;

/** Whether the player to move wins, by trying every move. */
function wins(a, b, rules) {
  const [small, large] = a < b ? [a, b] : [b, a];
  const rests = [];
  if (small > 0 && (rules.ending !== "multiple" || large % small > 0))
    for (let rest = large % small; rest < large; rest += small) if (rest || rules.ending === "zero") rests.push(rest);
  return rests.length ? rests.some((rest) => !wins(rest, small, rules)) : rules.misere;
}

const SIDES = Array.from({ length: 12 }, (_, index) => index + 1);
const hasWedge = (rules) =>
  SIDES.every((a) => SIDES.every((b) => a >= b || wins(a, b, rules) === b * b > a * b + a * a));

for (const [index, rules] of RULES.entries()) {
  const lang = index % 3 ? "tr" : "en";
  pageTest(`the key, Investigate and Why are true under ${linkOf(rules)}`, async (page) => {
    const link = `a=8&b=3&${linkOf(rules)}&lang=${lang}`;
    const assertWedge = async (selector) =>
      assert.equal(
        /φ|golden|wedge|altın|dilim/i.test((await page.locator(selector).allTextContents()).join()),
        hasWedge(rules),
      );

    await open(page, `#v1/euclid/handout?${link}&show=key`);
    const crossed = await page.locator(".key .paper-grid td:not(.corner)").allTextContents();
    const lost = SIDES.toReversed().flatMap((b) => SIDES.map((a) => (wins(a, b, rules) ? "" : "✕")));
    assert.deepEqual(crossed, lost);
    await sees(page, ".key p", wins(8, 3, rules) ? /first player wins|birinci oyuncu kazanır/ : /second|ikinci/);
    await assertWedge(".key");

    await open(page, `#v1/euclid/investigate?${link}&show=golden`);
    assert.equal(await page.locator(".overlay.golden").count(), Number(hasWedge(rules)));
    await assertWedge(".card:not(.formula)");

    await open(page, `#v1/euclid/why?${link}`);
    await assertWedge(".card:not(.formula)");
    const opening = await page.locator(".proof details p").first().textContent();
    assert.equal(/usual game|olağan oyun/.test(opening), index > 0 && hasWedge(rules));
  });
}

pageTest("the hints speak of squares, and the third gives the reason for the second", async (page) => {
  await open(page, "#v1/euclid/play?a=3&b=8&ending=equal&misere=1&computer=second&seed=1");
  for (const text of [
    "as many squares as you can",
    "Cut 1 square, which leaves 3 × 5",
    "opponent makes the last move",
  ]) {
    await tap(page, page.getByRole("button", { name: /^Hint/ }));
    await sees(page, ".note", text);
  }
  assert.doesNotMatch(await page.locator(".note").innerText(), /player|φ|golden/);
});

pageTest("too many squares are refused with the number that can be cut", async (page) => {
  await open(page, "#v1/euclid/play?a=70&b=7&ending=equal&computer=none");
  await page.getByRole("textbox", { name: "Squares to cut" }).fill("10");
  await page.keyboard.press("Enter");
  await sees(page, ".note", "from 1 to 9 squares");
});

pageTest("a double tap cuts once", async (page) => {
  await open(page, "#v1/euclid/play?a=13&b=8&computer=none");
  await doubleTap(page, piece(page, 1), () => atTurn(page, 1));
  assert.match(await fragmentOf(page), /moves=5(?:&|$)/);
});

pageTest("a grid is kept for each set of rules", async (page) => {
  await open(page, "#v1/euclid/investigate?a=5&b=3");
  await button(page, "2 × 1, not marked").click();
  await open(page, "#v1/euclid/investigate?a=5&b=3&ending=multiple");
  await button(page, "2 × 1, not marked").waitFor();
  await open(page, "#v1/euclid/play?a=9&b=4");
  await follow(page, "Investigate");
  await button(page, "2 × 1, Win").waitFor();
});

pageTest("a pair of 50 digits gets its reason under the rules in force", async (page) => {
  await open(page, "#v1/euclid/why?a=8&b=3&ending=multiple");
  for (const [index, number] of ["fib(241)", "fib(240)"].entries())
    await page.locator(".any-size input").nth(index).fill(number);
  await button(page, "Answer").click();
  await sees(page, ".any-size .answer", "second player wins");
  await sees(page, ".any-size .prose", "Nobody ever has a choice");
});

pageTest(
  "a handout has cells of 6 mm and text of 9 pt, or offers smaller sides",
  async (page) => {
    for (const link of ["a=44&b=17", "a=28&b=27&size=20", "a=3&b=28&size=16", "a=987654&b=654321"]) {
      await open(page, `#v1/euclid/handout?${link}&show=key`);
      if (link.includes("987654")) {
        await page.locator(".too-large button").click();
        await page.locator(".squared").first().waitFor();
      }
      await page.emulateMedia({ media: "print" });
      const { cell, text } = await page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const boxes = all(".sheet td:not(.corner), .squared .square rect").map((each) => each.getBoundingClientRect());
        const size = (each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
        return {
          cell: (Math.min(...boxes.flatMap(({ width, height }) => [width, height])) * 25.4) / 96,
          text: Math.min(...all(".sheet :is(p, h3, li, th, td, text)").map(size)) * 0.75,
        };
      });
      await page.emulateMedia({ media: null });
      assert.ok(cell >= 6 && cell < 13 && text >= 9 && text < 13, `${link}: ${cell} mm, ${text} pt`);
    }
  },
  PHONE,
);
