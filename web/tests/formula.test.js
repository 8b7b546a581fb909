// The formula box, and the box for numbers of any size.

import assert from "node:assert/strict";
import { REFUSALS, button, holdQuestions, open, pageTest, sees } from "./browser.js";
import { enter, verdictOn } from "./from-home.js";

pageTest(
  "the formula box confirms, refutes and explains formulas and statements, as written at school",
  async (page) => {
    const trials = {
      "josephus/investigate": [
        ["2(n − 2^log2(n)) + 1", /Proved/],
        ["2n - 1", /It fails at n = 2. Your formula says: 3. The game says: 1./],
        ["2*wrong", /wrong/],
        ["f(2n) = 2f(n) − 1", /Proved/],
        ["answer % 2 = 1", /Proved/],
        ["answer < n", /The statement is false at n = 1/],
        ["f(n)", /proves nothing/],
      ],
      "frogs/investigate?a=3&b=3&target=moves": [["ab + a + b", /Proved/]],
      "difference/investigate": [["max(a,b)/gcd(a,b) - 2", /870 cases.*not yet a proof.$/]],
      "euclid/investigate": [
        ["a = b or max(a,b)/min(a,b) > φ", /3600 cases/],
        ["f(a,b) = f(b,a)", /3600 cases/],
        ["a > b", /The game says: the first player wins/],
      ],
    };
    for (const [place, formulas] of Object.entries(trials)) {
      await open(page, `#v1/${place}`);
      for (const [formula, verdict] of formulas) assert.match(await verdictOn(page, formula), verdict, formula);
    }
    await page.getByLabel("Up to").fill("0");
    assert.match(await verdictOn(page, "a > b"), /^Up to: give a whole number, 1 or more/);
  },
  REFUSALS,
);

pageTest(
  "as the box opens, it follows the pupil's letters and way of writing",
  async (page) => {
    const HOLDS = /Proved for every position/;
    const trials = {
      frogs: [
        ["n(n+2)", HOLDS],
        ["moves = ab + a + b", HOLDS],
        ["= n² + 2n", HOLDS],
        ["M(n) = n(n+2)", HOLDS],
        ["y = p(p+2)", HOLDS],
        ["3N", /fails at N = 2. Your formula says: 6. The game says: 8./],
        ["n + a", /do not mix/],
        ["3x", /fails at x = 2/],
        ["n x (n+2)", HOLDS],
        ["n.(n+2)", HOLDS],
        ["n(n+2)(n-1)/(n-1)", /19 cases.*For some other numbers in the range it has no value/],
        ["size(n)", /variables a, b, gaps, n and answer/],
        ["answer", /proves nothing/],
      ],
      heaps: [
        ["n % 2 = 1", /fails at n = 2/],
        ["a % 2 = 1", /fails at a = 2/],
        ["n % 3", /fails at n = 3.*Its value there is 0/],
        ["win = n % 4 > 0", HOLDS],
        ["answer", /proves nothing/],
      ],
      euclid: [
        ["a = b", /fails at a = 1, b = 2/],
        ["|a-b| > 1", /fails at a = 1, b = 1.*two sides come to 0 and 1/],
        ["a = b or max(a,b)/min(a,b) > 1,6", /fails at a = 13, b = 21/],
        ["gcd(a,b) = 1", /fails at a = 2, b = 2/],
      ],
    };
    for (const [game, formulas] of Object.entries(trials)) {
      await enter(page, game, "Investigate");
      for (const [formula, verdict] of formulas) assert.match(await verdictOn(page, formula), verdict, formula);
    }
  },
  REFUSALS,
);

pageTest("a recorded case is listed at once, and tried even beyond “Up to”", async (page) => {
  await enter(page, "difference", "Investigate");
  await page.getByPlaceholder("12, 45").fill("12, 45");
  await page.keyboard.press("Enter");
  await sees(page, ".recorded", "a = 12, b = 45 → 13");
  assert.match(await verdictOn(page, "min(max(a,b), 30)/gcd(a,b) - 2"), /fails at a = 12, b = 45.*You recorded: 13/);
});

pageTest("a formula is tried first on the cases that the pupil recorded", async (page) => {
  await open(page, "#v1/josephus/investigate?n=10");
  await page.locator("#size-3").fill("3");
  await page.locator("#size-6").fill("5");
  await sees(page, ".recorded", "n = 6 → 5");
  assert.match(await verdictOn(page, "n"), /fails at n = 6.*You recorded: 5/);
  assert.match(await verdictOn(page, "2n/3 + 1"), /fails at n = 1.*did hold in 2 cases/);
});

pageTest(
  "below “everything”, f(…) gives away no true value, and no law is looked for",
  async (page) => {
    await open(page, "#v1/josephus/investigate?reveal=hints&n=10");
    assert.equal(await button(page, "Look for the law").count(), 0);
    const probes = [
      "f(100)",
      "f(n+99)",
      "f(100)/2",
      "if(n<f(100), f(n), 0)",
      "n < f(100)",
      "f(f(100)/2)",
      "answer < 73",
    ];
    for (const probe of probes) {
      const verdict = (await verdictOn(page, probe)).replace(probe, "");
      assert.doesNotMatch(verdict, probe.includes("answer") ? /says/ : /7[23]/, probe);
    }
    assert.match(await verdictOn(page, "if(n=1, 1, 2f(n//2) + 2(n%2) - 1)"), /It holds|Proved/);
  },
  REFUSALS,
);

pageTest("at “everything” the box looks for the law, and what it finds holds", async (page) => {
  await open(page, "#v1/frogs/investigate?a=3&b=3&target=moves");
  await button(page, "Look for the law").click();
  assert.match(await verdictOn(page, await page.locator(".formula .result code").textContent()), /It holds|Proved/);
});

pageTest("numbers of any size get the reason in those numbers, under the rules in force", async (page) => {
  await open(page, "#v1/euclid/why?a=25&b=7&big=fib(240);fib(239)");
  await button(page, "Answer").click();
  await sees(page, ".any-size .answer", "second player wins");
  await sees(page, ".any-size .prose", /6420.*3680/s);
  assert.doesNotMatch(await page.locator(".any-size .answer").textContent(), /\n/);

  await open(page, "#v1/josephus/why?n=10&step=2&big=41;2");
  await button(page, "Change").click();
  await page.locator("dialog").getByLabel("Step", { exact: true }).fill("3");
  await button(page, "Start").click();
  await sees(page, ".facts", "step 3");
  await page.locator(".any-size input").first().fill("41");
  await button(page, "Answer").click();
  await sees(page, ".any-size .answer", "31");
});

pageTest("a long answer is copied whole, with or without a clipboard", async (page) => {
  for (const [power, hasClipboard] of [
    [1000n, true],
    [1001n, false],
  ]) {
    await open(page, `#v1/josephus/why?n=10&big=2^${power}-1;2`);
    if (!hasClipboard) await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await button(page, "Answer").click();
    await button(page, "Copy the answer").click();
    await sees(page, ".copy", "Copied.");
    const input = page.locator(".any-size input").first();
    await input.fill("");
    await input.press("ControlOrMeta+V");
    assert.equal(await input.inputValue(), String(2n ** power - 1n));
  }
});

pageTest("a long question can be stopped, and the next one is answered", async (page) => {
  await open(page, "#v1/josephus/why?n=10&step=3");
  await holdQuestions(page, /20000/);
  await page.locator(".any-size input").first().fill("10^20000");
  await button(page, "Answer").click();
  await sees(page, ".any-size .result", "Working");
  await button(page, "Stop").click();
  await sees(page, ".any-size .result", "Stopped.");
  await page.locator(".any-size input").first().fill("41");
  await button(page, "Answer").click();
  await sees(page, ".any-size .answer", "31");
});
