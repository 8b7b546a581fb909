// A whole notebook goes to the teacher, or to another device, as a link or a file.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  PHONE,
  assertAccessible,
  button,
  emptyNotebook,
  follow,
  fragmentOf,
  open,
  pageTest,
  redrawn,
  reload,
  sees,
  tap,
} from "./browser.js";

const NAME = "Işıl <i>K.</i>";
const reason = (page) => page.getByRole("textbox", { name: "Why I think so" });
const frogs = (page) => page.getByLabel("Your moves for 2 + 2");
const notebookFile = (name, contents) => ({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
const version1 = (fields) => JSON.stringify({ format: "oyun-notebook", version: 1, ...fields });

async function doSomeWork(page) {
  await open(page, "#v1?reveal=investigate");
  await follow(page, "The frogs puzzle");
  await follow(page, "Investigate");
  await frogs(page).fill("8");
  await page.locator(".brand").click();
  await follow(page, "The Josephus problem");
  await follow(page, "Investigate");
  await page.locator("#size-5").fill("3");
  await reason(page).fill("The even seats go first.\nThen it starts again.");
}

async function assertThatWork(page) {
  assert.equal(await page.locator("#size-5").inputValue(), "3");
  assert.equal(await reason(page).inputValue(), "The even seats go first.\nThen it starts again.");
}

async function handIn(page) {
  await button(page, "Notebook").click();
  await page.getByLabel("Your name").fill(NAME);
  const box = page.getByLabel("Link for your teacher");
  while (!(await box.inputValue()));
  return new URL(await box.inputValue()).hash;
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, button(page, label))]);
  return notebookFile(file.suggestedFilename(), await readFile(await file.path()));
}

async function openFiles(page, ...files) {
  if ((await page.locator("dialog").count()) === 0) await button(page, "Notebook").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, button(page, "Open a file"))]);
  await chooser.setFiles(files);
}

pageTest(
  "the teacher reads every page that is handed in, under its author's name and apart from her own",
  async (page) => {
    await doSomeWork(page);
    const link = await handIn(page);
    await sees(page, "dialog", "whole notebook (2 pages)");
    await assertAccessible(page);

    await emptyNotebook(page);
    await open(page, "#v1/josephus/investigate");
    await page.locator("#size-1").fill("1");
    await open(page, "#v1?reveal=play");
    await open(page, link);
    await sees(page, ".handed-in", `Handed in by ${NAME}`);
    await assertAccessible(page);
    await reload(page);
    await assertThatWork(page);
    assert.equal(await page.locator("#size-1").inputValue(), "");
    await redrawn(page, () => page.getByRole("link", { name: /^Frogs · / }).click());
    assert.equal(await frogs(page).inputValue(), "8");

    // Her bookmark of it, and the link a second time, neither mix it with hers nor make a second copy.
    const bookmark = await fragmentOf(page);
    for (const fragment of ["#v1/frogs/play", bookmark, link]) await open(page, fragment);
    await open(page, "#v1/josephus/investigate");
    assert.match(await fragmentOf(page), /table=1$/);
    await button(page, "Notebook").click();
    assert.equal(await page.locator("dialog .pages li").count(), 1);
    assert.deepEqual(await page.locator(".received a").allTextContents(), [NAME]);
    await tap(page, button(page, "Delete"));
    await tap(page, button(page, "Delete for good?"));
    await open(page, bookmark);
    await sees(page, ".brought", "has been deleted");
    assert.doesNotMatch(await fragmentOf(page), /results|notebook/);
  },
  PHONE,
);

pageTest(
  "what is typed in a notebook that was handed in is kept, and is not passed off as its author's",
  async (page) => {
    await doSomeWork(page);
    const link = await handIn(page);
    await page.goto("about:blank");
    await open(page, link);
    assert.match(await fragmentOf(page), /reveal=investigate/, "its author stays at the teacher's level");
    await page.locator("#size-1").fill("1");
    const changed = await fragmentOf(page);
    await open(page, link);
    assert.equal(await page.locator("#size-1").inputValue(), "");
    await open(page, changed);
    await sees(page, ".handed-in", "changed on this device");
    await redrawn(page, () => button(page, "It is mine: add it to my notebook").click());
    assert.equal(await page.locator(".handed-in").count(), 0);
    assert.equal(await page.locator("#size-1").inputValue(), "1");
  },
);

pageTest("a file takes the notebook to another device, or to the teacher", async (page) => {
  await doSomeWork(page);
  await handIn(page);
  const [handed, saved] = [await download(page, "Hand in as a file"), await download(page, "Save to a file")];
  assert.equal(saved.name, "notebook.oyun.json");

  await emptyNotebook(page);
  await open(page, "");
  await redrawn(page, () => openFiles(page, handed));
  await sees(page, ".handed-in", NAME);
  await assertThatWork(page);
  await redrawn(page, () => openFiles(page, saved));
  await sees(page, ".brought", "3 answers were added");
  assert.equal(await page.locator(".handed-in").count(), 0);
  await assertThatWork(page);

  await openFiles(page, handed, { ...saved, name: "Can.json" }, notebookFile("list.csv", "Ada,Can"));
  await sees(page, "dialog .problem", "list.csv: This is not a notebook");
  assert.deepEqual(await page.locator(".received a").allTextContents(), ["Can.json", NAME]);
});

pageTest("a game that is invented outlasts its tab, and is handed in with the rest", async (page) => {
  await open(page, "");
  await follow(page, "Your own game");
  await button(page, "Invent your own").click();
  await page.locator("dialog").getByLabel("Title").fill("Last biscuit");
  await redrawn(page, () => tap(page, button(page, "Start")));
  await page.evaluate(() => sessionStorage.clear());
  await open(page, "");
  await open(page, await handIn(page));
  await redrawn(page, () => follow(page, "Last biscuit"));
  await sees(page, "h1", "Last biscuit");
  await button(page, "Notebook").click();
  await redrawn(page, () => page.locator(".invented a").click());
  assert.equal(await page.locator(".handed-in").count(), 0);
  assert.match(await page.title(), /^Last biscuit/);
});

pageTest("a file or a link that cannot be read says why, and changes nothing", async (page) => {
  await doSomeWork(page);
  const link = await handIn(page);
  const stored = () => page.evaluate(() => Object.entries(localStorage).sort());
  const before = await stored();
  const faults = [
    ["", "not a notebook"],
    ["null", "not a notebook"],
    [version1({ pages: [7] }), "not a notebook"],
    [version1({ pages: [] }).slice(0, -3), "not a notebook"],
    [version1({ version: 2, pages: [] }), "newer version"],
    [" ".repeat(3_000_000), "too large"],
  ];
  for (const [index, [contents, words]] of faults.entries()) {
    await openFiles(page, notebookFile(`file ${index}`, contents));
    await sees(page, "dialog .problem", new RegExp(`file ${index}: .*${words}`));
  }
  for (const damaged of [link.slice(0, 10), link.slice(0, 60), link.slice(0, -6), link.replace(/(?<=.{40})./, "$&A")]) {
    await open(page, damaged);
    await sees(page, ".brought", "damaged or cut short");
  }
  assert.deepEqual(await stored(), before);

  const pages = ["#v1/chess/investigate?a=1", "#v1/euclid/investigate?a=5&b=3&grid=w&novel=1"];
  await redrawn(page, () => openFiles(page, notebookFile("marked", `\ufeff${version1({ pages })}`)));
  await sees(page, ".brought", /Part of this notebook.*1 answer was added/);
});
