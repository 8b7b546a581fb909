import assert from "node:assert/strict";
import {
  PHONE,
  REFUSALS,
  assertAccessible,
  atTurn,
  button,
  doubleTap,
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

const ownTurn = (page, turn) => page.locator(`.play[data-turn="${turn}"][data-state="playing"]`).waitFor();

for (const [by, use, options] of WAYS) {
  pageTest(
    `the computer is beaten at taking 1, 2 or 3 by ${by}`,
    async (page) => {
      await open(page, "#v1/heaps/play?a=9&take=1,2,3");
      await use.press(page, button(page, "I go first"));
      for (const [turn, left] of [8, 4, 0].entries()) {
        await ownTurn(page, 2 * turn);
        await use.piece(page, left);
      }
      await sees(page, ".prompt", "You win!");
      assert.equal(await page.locator(".log li").first().textContent(), "You: 9 → 8");
    },
    options,
  );
}

pageTest("each classic is one tap away, and has its own board", async (page) => {
  await open(page, "#v1/heaps/play");
  for (const [name, spelling, entry] of [
    ["Nim", "3:2", "5 → 2 in heap 3"],
    ["Wythoff’s queen", "5/3", "(9, 7) → (5, 3)"],
    ["Fibonacci nim", "18/4", "(20, 19) → (18, 4)"],
  ]) {
    await tap(page, button(page, name));
    await piece(page, spelling).waitFor();
    await tap(page, button(page, "Two players"));
    await ownTurn(page, 0);
    await tap(page, piece(page, spelling));
    await sees(page, ".log", entry);
    await reload(page);
    await assertAccessible(page);
    await tap(page, button(page, "Undo"));
    await atTurn(page, 0);
  }
});

pageTest("Kayles takes pins from the middle, and says why three are too many", async (page) => {
  await open(page, "#v1/heaps/play?a=9&rule=kayles&computer=none");
  for (const pin of [5, 6, 7]) await tap(page, piece(page, `1.${pin}`));
  await tap(page, button(page, "Take the chosen ones"));
  await sees(page, ".warning", "No move leads from 9 to (4, 2)");
  for (const pin of [7, 7, 6]) await tap(page, piece(page, `1.${pin}`));
  await tap(page, button(page, "Take the chosen ones"));
  await sees(page, ".log", "9 → 5 & 2");
  for (const grade of [1, 2]) {
    await tap(page, button(page, "Hint"));
    await sees(page, ".note .hint", `${grade} of 3`);
  }
  assert.ok((await page.locator(".heap .pointed").count()) > 0);
});

pageTest(
  "an invented rule shows its moves at once, and travels in the link",
  async (page) => {
    await open(page, "#v1/heaps/play");
    await tap(page, button(page, "Invent your own"));
    await tap(page, page.getByRole("checkbox", { name: "5", exact: true }));
    await sees(page, ".preview", "13 → 8");
    const rule = page.getByLabel("Or type a rule");
    await rule.fill("n-1 | n-");
    await sees(page, ".preview .problem", "at character 9");
    await rule.fill("(n+1)%14");
    await sees(page, ".preview .problem", "13 → 0 → 1");
    await rule.fill("a-k,b | a,b-k | a-1,b-1");
    await sees(page, ".preview li", ") → (");
    await page.getByLabel("Start from").fill("9");
    await rule.fill("k & n-k where 2k<n | n+0-1");
    await sees(page, ".preview", "9 → 4 & 5");
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await sees(page, ".how", "into the separate games k and n-k if 2k<n");
    await open(page, `${await fragmentOf(page)}&computer=none`);
    await tap(page, button(page, "9 → 2 & 7"));
    await piece(page, "2:6").waitFor();
  },
  { ...PHONE, ...REFUSALS },
);

pageTest(
  "a rule from a link is only text, and is held to the limits",
  async (page) => {
    for (const rule of ["<img src=x onerror=alert(1)>", "n+1", "n-1|".repeat(200) + "0"]) {
      await open(page, `#v1/heaps/play?a=5&rule=${encodeURIComponent(rule)}`);
      await sees(page, "body", /damaged|for ever/);
      assert.equal(await page.locator("main img").count(), 0);
    }
  },
  REFUSALS,
);

pageTest("moves that no counter stands for are listed, or else typed", async (page) => {
  await open(page, `#v1/heaps/play?a=0&rule=${encodeURIComponent("n+k for k in 1..3 where n+k<=21")}&computer=none`);
  await tap(page, button(page, "0 → 3"));
  await atTurn(page, 1);
  await open(page, "#v1/heaps/play?a=100&b=90&rule=wythoff&computer=none");
  await page.getByLabel("What you leave").fill("20, 10");
  await page.keyboard.press("Enter");
  await sees(page, ".log", "(100, 90) → (20, 10)");
});

pageTest("the strip is coloured and checked, and a formula is tested", async (page) => {
  await open(page, "#v1/heaps/investigate?a=9&take=1,2,3&reveal=investigate&size=small");
  assert.ok(await page.getByLabel("Show what decides it").isHidden());
  for (const heap of [0, 4, 8, 12, 15]) await button(page, `${heap}, not marked`).click();
  await button(page, "The rest are wins").click();
  await reload(page);
  await button(page, "Check").click();
  await sees(page, ".verdict", "18 right, 2 wrong, 0 empty");
  assert.ok(await page.getByLabel("Show what decides it").isHidden());
  await doubleTap(page, button(page, "16, Win, wrong"));
  await page.getByRole("radio", { name: "Win" }).check();
  await button(page, "15, Loss").click();
  await button(page, "Check").click();
  await sees(page, ".verdict", "All right");
  await page.getByLabel("Show what decides it").check();
  await sees(page, ".card", "the remainder 0 on division by 4");
  await page.getByPlaceholder("n % 2 = 1").fill("n % 4 != 0");
  await page.keyboard.press("Enter");
  await sees(page, ".formula .success", /201|Proved/);
});

pageTest("a link does not uncover a pattern that has not been earned", async (page) => {
  await open(page, "#v1/heaps/investigate?reveal=investigate&a=3&b=4&rule=wythoff&marks=l&show=check,pattern");
  await sees(page, ".verdict", "1 right");
  assert.doesNotMatch(await page.locator("main").innerText(), /\(3, 5\)/);
});

pageTest("a map says what became of the start's other numbers", async (page) => {
  for (const [game, words] of [
    ["a=5&b=9&take=1,2,3", "one heap alone"],
    ["a=5&b=9&c=1&d=2&rule=wythoff", "one pair alone"],
    ["a=3&b=4&c=5", "c = 5"],
  ]) {
    for (const [view, part] of [
      ["investigate", ".formula"],
      ["why", ".heap-picture"],
      ["handout", ".sheet h3"],
    ]) {
      await open(page, `#v1/heaps/${view}?${game}`);
      await sees(page, part, words);
    }
  }
});

pageTest("work is kept for each grid, however its rule is spelt", async (page) => {
  const markedIn = async (game) => {
    await open(page, `#v1/heaps/investigate?${game}`);
    return page.locator('[data-colour="l"]').count();
  };
  for (const game of ["a=3&b=4", "a=3&take=1,3,4"]) {
    await markedIn(game);
    await piece(page, 1).click();
  }
  assert.equal(await markedIn("a=3&b=4&c=5"), 0);
  assert.equal(await markedIn("a=7&b=2"), 1);
  assert.equal(await markedIn("a=9&b=2&c=6&take=4,3,1,1"), 1);
});

pageTest("the designer opens on the game as it is", async (page) => {
  for (const rule of ["take=2,11,15", "octal=0.137"]) {
    await open(page, `#v1/heaps/play?a=30&${rule}&computer=none`);
    await tap(page, button(page, "Invent your own"));
    await sees(page, ".preview li", "30 →");
    await tap(page, button(page, "Start"));
    await button(page, "I go first").waitFor();
    assert.ok((await fragmentOf(page)).includes(rule), rule);
  }
});

pageTest("the grid follows the rule, and leaves out the cells where it fails", async (page) => {
  await open(page, `#v1/heaps/investigate?a=5&b=2&rule=${encodeURIComponent("a-k,b where k<=a//b")}&marks=,lw,ll`);
  await button(page, "Check").click();
  await sees(page, ".verdict", "4 right, 0 wrong");
  await button(page, "(3, 0), the rule gives no answer").waitFor();
});

pageTest("Why has its map, its game, its proof and an answer at any size", (page) =>
  assertWhy(page, "heaps/why?a=9&take=1,3,4", ".heap-line", /^987/, ["7*10^500+2"], /second/),
);

pageTest("the handout has a mat and an empty strip, and its key follows the rule", async (page) => {
  await open(page, "#v1/heaps/play?a=10&take=1,2&misere=1");
  await follow(page, "Handout");
  assert.equal(await page.locator(".sheet .heap-mat circle").count(), 10);
  await page.getByLabel("Add the key").check();
  await sees(page, ".sheet", "The second player wins.");
  const shaded = await page.locator(".sheet [data-loss]").allTextContents();
  assert.deepEqual(shaded.map(Number), [1, 4, 7, 10, 13, 16, 19, 22, 25, 28]);
  await sees(page, ".sheet", "the remainder 1 on division by 3");
});
