// Quick fingers and slow answers.

import assert from "node:assert/strict";
import {
  PHONE,
  REFUSALS,
  atTurn,
  button,
  doubleTap,
  fragmentOf,
  holdQuestions,
  open,
  pageTest,
  piece,
  sees,
  settled,
  tap,
} from "./browser.js";

const turnOf = (page) => page.locator(".play").getAttribute("data-turn");
const noteOf = (page) => page.locator(".note").textContent();
const LOST = { expectedErrors: /Failed to load resource/ };

pageTest("a double tap makes no second move, no opponent's move and no error", async (page) => {
  const taps = [
    ["frogs/play?a=3&b=3", 3],
    ["frogs/play?a=3&b=3&forward_only=1", 3],
    ["euclid/play?a=89&b=55&computer=none", 1],
  ];
  for (const [place, name] of taps) {
    for (const effect of [undefined, () => atTurn(page, 1)]) {
      await open(page, `#v1/${place}`);
      await doubleTap(page, piece(page, name), effect);
      await atTurn(page, 1);
      assert.deepEqual([await turnOf(page), await noteOf(page)], ["1", ""], place);
    }
  }
  await open(page, "#v1/euclid/play?a=89&b=55");
  await doubleTap(page, button(page, "Two players"), () => piece(page, 1).waitFor());
  assert.equal(await turnOf(page), "0");
});

pageTest("a tap that is repeated while its answer is on the way counts once", async (page) => {
  for (const [place, name] of [
    ["frogs/play?a=3&b=3", 3],
    ["euclid/play?a=89&b=55&computer=none", 1],
  ]) {
    await open(page, `#v1/${place}`);
    const release = await holdQuestions(page, /"play"/);
    await tap(page, piece(page, name));
    await tap(page, piece(page, name));
    await release();
    await atTurn(page, 1);
    await button(page, "Hint").click();
    await sees(page, ".note", "Hint 1");
    assert.equal(await turnOf(page), "1", place);
  }
});

pageTest(
  "five quick taps on “Next out” count out five",
  async (page) => {
    await open(page, "#v1/josephus/play?n=12");
    await button(page, "Next out").click({ clickCount: 5 });
    await atTurn(page, 5);
  },
  { reducedMotion: "no-preference" },
);

pageTest(
  "no button moves when a note, a hint or an error appears",
  async (page) => {
    const places = (within) =>
      page
        .locator(within)
        .evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().y + scrollY)));
    await open(page, "#v1/frogs/play?a=3&b=3&forward_only=1");
    const before = await places(".toolbar .button, .pad");
    await piece(page, 1).click();
    await page.locator(".note .warning").waitFor();
    assert.deepEqual(await places(".toolbar .button, .pad"), before);
    await button(page, "Hint").click();
    await sees(page, ".note", "Hint 1");
    assert.deepEqual(await places(".toolbar .button, .pad"), before);

    await open(page, "#v1/josephus/play?n=12&turn=1");
    await piece(page, 1).click();
    const note = await page.locator(".note:not(:empty)").boundingBox();
    assert.ok(note.y + note.height <= PHONE.viewport.height, "a short note is in sight");

    await open(page, "#v1/euclid/play");
    await button(page, "Change").click();
    await page.getByLabel("Width").fill("0");
    const inDialog = await places("dialog .row .button");
    await button(page, "Start").click();
    await sees(page, "dialog .problem", "Width");
    assert.deepEqual((await places("dialog .row .button")).slice(0, 2), inDialog);
  },
  PHONE,
);

pageTest(
  "a slow hint says so, leaves the board live, and can be stopped",
  async (page) => {
    await open(page, "#v1/frogs/play?a=3&b=3");
    const release = await holdQuestions(page, /"hint"/);
    await button(page, "Hint").click();
    await sees(page, ".note", "Working");
    await piece(page, 3).click();
    await atTurn(page, 1);
    assert.equal(await noteOf(page), "");
    await button(page, "Hint").click();
    await button(page, "Stop").click();
    await sees(page, ".note", "Stopped.");
    await release();
    await button(page, "Try again").click();
    await sees(page, ".note", "Hint 1");
  },
  LOST,
);

pageTest(
  "a slow view says so, can be stopped, and can be tried again",
  async (page) => {
    await open(page, "#v1/euclid/play");
    const release = await holdQuestions(page, /"why"/);
    await page.getByRole("link", { name: "Why" }).click();
    await sees(page, ".waiting", "Working");
    await button(page, "Stop").click();
    await settled(page);
    await sees(page, ".problem", "Stopped.");
    await release();
    await button(page, "Try again").first().click();
    await page.locator(".problem").waitFor({ state: "detached" });
    await sees(page, ".reason", "44");
  },
  LOST,
);

pageTest(
  "a request that fails on the computer's move is tried again, and then offered",
  async (page) => {
    const start = "#v1/euclid/play?a=25&b=7&computer=second&seed=1";
    await open(page, start);
    let release = await holdQuestions(page, /"moves":\["\d+","\d+"\]/, { fails: 1 });
    await piece(page, 2).click();
    await atTurn(page, 2);
    await release();

    await open(page, start);
    release = await holdQuestions(page, /"moves":\["\d+","\d+"\]/, { fails: 2 });
    await piece(page, 2).click();
    await sees(page, ".note", "No answer came");
    await release();
    await button(page, "Try again").click();
    await atTurn(page, 2);
  },
  LOST,
);

pageTest(
  "a verdict or an answer goes when its question changes",
  async (page) => {
    const boxes = [
      ["investigate?n=10&guess=2*(n-2^log2(n))%2B1", ".formula", "Test it", "Proved for every"],
      ["why?n=10", ".any-size", "Answer", "The reason"],
    ];
    for (const [place, box, action, verdict] of boxes) {
      await open(page, `#v1/josephus/${place}`);
      for (const index of [0, 1]) {
        const input = page.locator(`${box} input`).nth(index);
        const typed = await input.inputValue();
        await button(page, action).click();
        await sees(page, `${box} .result`, verdict);
        await input.fill("7");
        assert.equal(await page.locator(`${box} .result`).textContent(), "");
        await input.fill(typed);
      }
    }
  },
  REFUSALS,
);

pageTest("1.5 in a table stays 1.5, is marked, and is not recorded", async (page) => {
  await open(page, "#v1/josephus/investigate?n=10");
  const cell = page.locator("#size-16");
  await cell.pressSequentially("1.5");
  assert.deepEqual([await cell.inputValue(), await cell.getAttribute("aria-invalid")], ["1.5", "true"]);
  assert.doesNotMatch(await fragmentOf(page), /table=/);
});
