// The main path in the browsers that Playwright cannot drive: npm run test:firefox, npm run test:webkit.
// It is walked on the served page, and on the offline file if that has been built.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { GAMES } from "../page/games/index.js";
import { DOUBLE_TAP } from "../page/ui/taps.js";
import { ENGINES } from "./engines.js";
import { serve } from "./program.js";

const timeout = Number(process.env.OYUN_TIMEOUT ?? 60_000);
const offline = new URL("../../dist/oyun.html", import.meta.url);
let browser;
let lastTap = { x: 0, y: 0, time: 0 };

before(async () => (browser = await ENGINES[process.argv[2]](timeout)));
afterEach(async () => assert.deepEqual(await errors(), []));
after(() => browser?.close());

const errors = () => browser.run(() => window.errors?.splice(0) ?? []);

/** Runs in the page: where the first element with the text is, if the view on show has one, and its value. */
function find(selector, text) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) => (each.value || each.textContent).includes(text) && !each.closest("[inert], [hidden]"),
  );
  if (!element) return null;
  window.found = element;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), value: element.value };
}

async function sees(selector, text = "") {
  for (const began = Date.now(); Date.now() - began < timeout; await pause(25)) {
    const found = await browser.run(find, selector, text);
    if (found) return found;
  }
  assert.fail(`No ${selector} has "${text}" in: ${await browser.run(() => document.body.innerText)}`);
}

/** Runs in the page: notes whether the next press finds the element where it was, as an answer may scroll it away. */
function watchForAMiss() {
  const element = window.found;
  window.missed = false;
  const note = ({ clientX, clientY, target }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isBeside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    window.missed = element.isConnected && (element.matches("button") ? !element.contains(target) : isBeside);
  };
  addEventListener("pointerdown", note, { capture: true, once: true });
}

async function press(selector, text, count = 1, tries = 3) {
  const { x, y } = await sees(selector, text);
  await browser.run(watchForAMiss);
  // Any sooner on the same spot, and it would be half of a double tap.
  if (Math.hypot(x - lastTap.x, y - lastTap.y) < 30) await pause(Math.max(0, lastTap.time + DOUBLE_TAP - Date.now()));
  await browser.click(x, y, count);
  lastTap = { x, y, time: Date.now() };
  if (tries > 1 && (await browser.run(() => window.missed))) await press(selector, text, count, tries - 1);
}

async function type(selector, text) {
  await sees(selector);
  await browser.run((selector) => {
    document.querySelector(selector).focus();
    document.querySelector(selector).select();
  }, selector);
  await browser.type(text);
}

/** Loads the page anew. An error before it has started stops it from drawing, and later ones are collected. */
async function load(url) {
  assert.deepEqual(await errors(), []);
  await browser.goto("about:blank");
  await browser.goto(url);
  await browser.run(() => {
    window.errors = [];
    addEventListener("error", ({ message }) => window.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  });
  await sees("main h1");
}

async function follow(fragment) {
  await browser.run((fragment) => {
    document.querySelector("main").remove();
    location.hash = fragment;
  }, fragment);
  await sees("main h1");
}

for (const [where, addressOf, skip] of [
  ["served", serve, false],
  ["offline", () => offline.href, !existsSync(offline) && "scripts/build-html has not been run"],
]) {
  test(`${where}: a pupil plays, fills a table, tests a formula, reads why and hands it in`, { skip }, async () => {
    const address = await addressOf();
    await load(`${address}#v1?lang=en`);
    await press(".exhibit a", "Josephus");
    await press("#rules");
    await type("dialog [name=n]", "5");
    await press("dialog button", "Start");
    await sees(".facts", "5 people");
    await press('[data-piece="3"]');
    await press("button", "Hint");
    await sees(".note", "Hint 1");
    await press("button", "Run");
    await sees('.play[data-turn="4"]');

    await press("#tab-investigate");
    await type("#size-5", "3");
    await type("[name=reason]", "Even seats go first.");
    await load(`${address}#v1/josephus/investigate?n=7&lang=en`);
    await press("button", "Check");
    await sees(".verdict", "1 right");
    await type("[name=guess]", "2(n - 2^log2(n)) + 1");
    await press("button", "Test it");
    await sees(".formula .result", "Proved for every");

    await press("#tab-why");
    await type(".any-size input", "1000");
    await press("button", "Answer");
    await sees(".any-size .answer", "977");
    await sees("main", "J(1000)");
    await press("#notebook");
    await type("dialog input[type=text]", "Ada");
    await follow(new URL((await sees("dialog input[readonly]", "#notebook/")).value).hash);
    await sees(".handed-in", "Handed in by Ada");
    await sees("#size-5", "3");
    await sees("[name=reason]", "Even seats go first.");
  });

  test(`${where}: a double click is one move, and the computer answers it`, { skip }, async () => {
    await follow("#v1/frogs/play?a=3&b=3&lang=en");
    await press('[data-piece="3"]', "", 2);
    await sees('.play[data-turn="1"]');
    await press("button", "Hint");
    await sees(".note", "Hint 1");
    await sees('.play[data-turn="1"]');

    await follow("#v1/euclid/play?a=25&b=7&lang=en");
    await press("button", "I go first");
    await sees('.play[data-state="playing"]');
    await press('[data-piece="2"]');
    await sees('.play[data-turn="2"]');
  });

  test(`${where}: every view of every game is drawn`, { skip }, async () => {
    const contents = { play: ".stage > *", investigate: ".notebook", why: ".reason p", handout: ".sheet h3" };
    for (const { name } of GAMES) {
      for (const [view, content] of Object.entries(contents)) {
        await follow(`#v1/${name}/${view}?lang=tr`);
        await sees(content);
        assert.equal(await browser.run(find, ".problem:not(:empty)", ""), null, `${name}/${view}`);
      }
    }
  });
}
