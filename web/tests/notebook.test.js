// No way of moving about loses a pupil's work, or mixes it with someone else's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  addressOf,
  atTurn,
  button,
  emptyNotebook,
  follow,
  fragmentOf,
  open,
  pageTest,
  piece,
  redrawn,
  reload,
  sees,
  settled,
  tap,
} from "./browser.js";

// What version 0.1 stored, and the links that it made, after some work on its own page. Never change it.
const RELEASED = JSON.parse(readFileSync(new URL("stored-0.1.json", import.meta.url), "utf8"));

const TABLE = "#v1/josephus/investigate?n=10&step=2";
const cell = (page, n) => page.locator(`#size-${n}`);
const table = (page) => Promise.all([1, 2, 3].map((n) => cell(page, n).inputValue()));
const reason = (page) => page.getByRole("textbox", { name: "Why I think so" });
const holds = (page, n, value) => page.locator(`#size-${n}[value="${value}"]`).waitFor();

async function newTab(page, fragment) {
  const other = await page.context().newPage();
  await open(other, fragment);
  return other;
}

async function change(page, label, value) {
  await button(page, "Change").click();
  await page.locator("dialog").getByLabel(label, { exact: true }).fill(value);
  await redrawn(page, () => button(page, "Start").click());
}

pageTest("a table outlasts Change and Back, the teacher's next link, another game and a reload", async (page) => {
  await open(page, TABLE);
  await cell(page, 1).fill("1");
  await change(page, "People", "12");
  await cell(page, 3).fill("3");
  await redrawn(page, () => page.goBack());
  assert.deepEqual(await table(page), ["1", "", "3"]);

  await open(page, "#v1/josephus/investigate?reveal=hints&n=20");
  assert.deepEqual(await table(page), ["1", "", "3"]);
  await open(page, "#v1/frogs/play?reveal=hints&a=2");
  await reload(page);
  await follow(page, "Josephus");
  await sees(page, ".facts", "20 people");
  await follow(page, "Investigate");
  assert.deepEqual(await table(page), ["1", "", "3"]);
  assert.equal(await page.locator(".handed-in").count(), 0);
});

pageTest("every game's work outlasts a link that does not hold it", async (page) => {
  const works = {
    frogs: ["a=3&b=3", "results=2x2:8"],
    difference: ["a=3&b=5", `boards=${Array.from({ length: 13 }, (_, index) => `1-${index + 2}`)}`],
    euclid: ["a=3&b=5", "grid=wwl,--l"],
  };
  for (const [game, [start, work]] of Object.entries(works)) {
    await open(page, `#v1/${game}/play?${start}&${work}`);
    await open(page, `#v1/${game}/play?a=4&b=7`);
    await reload(page);
    assert.ok((await fragmentOf(page)).includes(work), game);
  }
});

pageTest("each set of rules has its own page, and the others are listed", async (page) => {
  await open(page, TABLE);
  await cell(page, 2).fill("1");
  await change(page, "Step", "3");
  assert.deepEqual(await table(page), ["", "", ""]);
  await cell(page, 2).fill("2");
  await redrawn(page, () => follow(page, "No special rules"));
  assert.deepEqual(await table(page), ["", "1", ""]);
  await redrawn(page, () => follow(page, "Step: 3"));
  assert.deepEqual(await table(page), ["", "2", ""]);
  await open(page, "#v1/josephus/investigate?n=7");
  assert.deepEqual(await table(page), ["", "1", ""]);
});

pageTest("what is typed after opening an older bookmark outlasts its tab", async (page) => {
  await open(page, "");
  await follow(page, "The Josephus problem");
  await follow(page, "Investigate");
  await cell(page, 1).fill("1");
  const bookmark = await fragmentOf(page);
  await cell(page, 2).fill("1");
  await follow(page, "Frogs");
  const other = await newTab(page, bookmark);
  assert.equal(await other.locator(".banner").count(), 0);
  await cell(other, 3).fill("3");
  await reason(other).fill("Çiftler gider.\n<b>100%</b> & #1 🐸");
  await other.close();
  await open(page, TABLE);
  assert.deepEqual(await table(page), ["1", "1", "3"]);
  assert.equal(await reason(page).inputValue(), "Çiftler gider.\n<b>100%</b> & #1 🐸");
});

pageTest("a link fills empty cells, and its other answers are set aside and can be swapped in", async (page) => {
  await open(page, TABLE);
  await cell(page, 3).fill("3");
  await reason(page).fill("At school");
  await open(page, `${TABLE}&table=1,,2&reason=At%20home`);
  await sees(page, ".brought", /1 answer was added.*2 answers differ/);
  assert.deepEqual(await table(page), ["1", "", "3"]);
  await reload(page);
  await sees(page, ".asides", "At home");
  await redrawn(page, () => button(page, "Bring it back").click());
  assert.deepEqual([...(await table(page)), await reason(page).inputValue()], ["1", "", "2", "At home"]);
  await sees(page, ".asides", "At school");
  await tap(page, button(page, "Delete"));
  await redrawn(page, () => tap(page, button(page, "Delete for good?")));
  assert.equal(await page.locator(".asides").count(), 0);
});

pageTest("a link that was not the reader's can be taken out again", async (page) => {
  await open(page, TABLE);
  await cell(page, 3).fill("3");
  await open(page, `${TABLE}&table=1,,2`);
  await redrawn(page, () => button(page, "Not mine: keep it apart").click());
  await sees(page, ".handed-in", "Work with no name");
  assert.deepEqual(await table(page), ["1", "", "2"]);
  await redrawn(page, () => button(page, "Open my notebook").click());
  assert.deepEqual(await table(page), ["", "", "3"]);
  assert.equal(await page.locator(".asides").count(), 0);
});

pageTest("work done from a starting position that the teacher shared is the pupil's own", async (page) => {
  await open(page, RELEASED.links.start.replace("reveal=play", "reveal=investigate"));
  await atTurn(page, 1);
  await follow(page, "Investigate");
  await page.getByLabel("Your moves for 1 + 1").fill("3");
  await page.evaluate(() => sessionStorage.clear());
  await open(page, "#v1/frogs/investigate");
  assert.equal(await page.getByLabel("Your moves for 1 + 1").inputValue(), "3");
});

pageTest("the notebook and the links of 0.1 open whole", async (page) => {
  const WORK = /&(?:table|results|boards|grid|marks|guess)=[^&]*/g;
  const pages = Object.values(RELEASED.storage).filter((link) => link.match(WORK));
  async function assertWhole() {
    for (const link of pages) {
      await open(page, link.replace(WORK, ""));
      assert.equal(await fragmentOf(page), link);
      assert.deepEqual(await page.locator(".problem:not(:empty), .notice:not(:empty), .asides").allTextContents(), []);
    }
    await button(page, "Notebook").click();
    assert.equal(await page.locator("dialog .pages a").count(), pages.length);
  }
  await open(page, "");
  await page.evaluate((storage) => Object.assign(localStorage, storage) && null, RELEASED.storage);
  await assertWhole();
  await emptyNotebook(page);
  for (const link of Object.values(RELEASED.links)) await open(page, link);
  await assertWhole();
});

pageTest("only the pupil clears a page, Back does not refill it, and clearing can be undone", async (page) => {
  await open(page, TABLE);
  await cell(page, 1).fill("1");
  await change(page, "People", "12");
  await redrawn(page, () => button(page, "Clear this page").click());
  await redrawn(page, () => page.goBack());
  assert.deepEqual(await table(page), ["", "", ""]);
  await reload(page);
  await redrawn(page, () => button(page, "Bring it back").click());
  assert.deepEqual(await table(page), ["1", "", ""]);
});

pageTest("another tab's work appears, and takes away no dialog, hint, verdict or half-typed text", async (page) => {
  const other = await newTab(page, TABLE);
  await open(page, "#v1/josephus/play?n=10&step=2");
  await button(page, "Hint").click();
  await sees(page, ".note", "Hint 1");
  await button(page, "Change").click();
  await page.locator("dialog textarea").fill("Ada\nCan");
  await cell(other, 1).fill("1");
  await page.waitForURL(/table=1/);
  assert.equal(await page.locator("dialog textarea").inputValue(), "Ada\nCan");
  await sees(page, ".note", "Hint 1");

  await open(page, TABLE);
  await page.locator("[name=guess]").fill("n");
  await button(page, "Test it").click();
  await sees(page, ".formula .result", "It fails");
  await cell(page, 2).fill("two");
  await cell(other, 3).fill("3");
  await holds(page, 3, "3");
  assert.deepEqual(await table(page), ["1", "two", "3"]);
  assert.equal(await page.evaluate(() => document.activeElement.id), "size-2");
  await sees(page, ".formula .result", "It fails");
  assert.equal(await other.locator("[name=guess]").inputValue(), "n");
});

pageTest("a browser that stores nothing says so, and the address still keeps the work", async (page) => {
  const bare = await page.context().newPage();
  await bare.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await bare.goto(addressOf(TABLE));
  await settled(bare);
  await cell(bare, 2).fill("1");
  await sees(bare, ".notebook", "will not store");
  await reload(bare);
  assert.deepEqual(await table(bare), ["", "1", ""]);
  await emptyNotebook(bare);
  await bare.close();
});

pageTest("Restart and “Undo to my mistake” are undone by Undo, and by Back", async (page) => {
  await open(page, "#v1/euclid/play?a=25&b=7&computer=second&seed=1&moves=11,4");
  await button(page, "Restart").dblclick();
  await sees(page, ".prompt", "First or second?");
  await button(page, "Undo").click();
  await atTurn(page, 2);
  assert.match(await fragmentOf(page), /computer=second&seed=1&moves=11,4/);

  await open(page, "#v1/frogs/play?a=3&b=3&forward_only=1&moves=3,2,1");
  await button(page, "Undo to my mistake").dblclick();
  await atTurn(page, 1);
  await sees(page, ".note", "Move 2 was the first mistake");
  await button(page, "Undo").click();
  await atTurn(page, 3);
  await button(page, "Restart").click();
  await atTurn(page, 0);
  await piece(page, 5).click();
  await atTurn(page, 1);
  await page.goBack();
  await atTurn(page, 3);
});
