// Starts the program and a browser once for a test file, and watches its pages for errors.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { findBrowser, serve } from "./program.js";
import { watch } from "./watch.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const isServed = !process.env.OYUN_PAGE?.startsWith("file:");

let browser, address;
const pages = new Map();
const errors = [];
/** The questions that the server answered, which offline.test.js puts to the offline file too. */
const asked = new Set();

before(async () => {
  address = process.env.OYUN_PAGE ?? (await serve());
  browser = await chromium.launch({
    executablePath: findBrowser("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    // Fewer processes, and no imitation of a graphics card, take a quarter less work.
    args: ["--disable-gpu", "--in-process-gpu", "--enable-features=NetworkServiceInProcess2"],
  });
});

after(async () => {
  await browser?.close();
  const folder = process.env.OYUN_QUESTIONS;
  if (folder && isServed) writeFileSync(join(folder, `${process.pid}.json`), JSON.stringify([...asked]));
});

export const addressOf = (fragment = "") => address + fragment;

/** A browser profile of its own, as another device has. Whoever asks for it closes it. */
export async function newDevice(options = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.OYUN_TIMEOUT ?? 60_000));
  await context.addInitScript(watch);
  context.on("weberror", (failure) => errors.push(failure.error().stack));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("requestfinished", (request) => request.url().endsWith("/api/ask") && asked.add(request.postData()));
  return context;
}

/** Starting a page costs more than most tests do, so tests with the same options take turns on one. */
async function pageFor(options) {
  const key = JSON.stringify(options);
  if (!pages.has(key)) pages.set(key, await (await newDevice(options)).newPage());
  return pages.get(key);
}

export const emptyNotebook = (page) =>
  page.evaluate(() => {
    if (location.protocol === "about:") return;
    window.releaseQuestions?.();
    localStorage.clear();
    sessionStorage.clear();
    // The next link is then opened as a new one, even if it is this same address.
    history.replaceState(null, "", "#v1?theme=light&warn=1");
  });

/** A test that also fails on any console error. Motion is off unless the options turn it on. */
export function pageTest(name, run, { expectedErrors, skip, ...options } = {}) {
  test(name, { skip }, async () => {
    const page = await pageFor(options);
    errors.length = 0;
    // A test may have left the page at another address, whose storage is another too.
    if (page.url() !== "about:blank" && !page.url().startsWith(address)) await page.goto(address);
    await emptyNotebook(page);
    try {
      await run(page);
    } finally {
      await page.unrouteAll();
      await page.emulateMedia({ media: null, reducedMotion: options.reducedMotion ?? "reduce" });
      for (const other of page.context().pages()) if (other !== page) await other.close();
      assert.deepEqual(
        errors.filter((error) => !expectedErrors?.test(error)),
        [],
      );
    }
  });
}

/** For tests of refusals: the browser itself logs every reply with a 4xx status. */
export const REFUSALS = { expectedErrors: /Failed to load resource.* 4\d\d/ };

/** Waits until the view that was last asked for is on screen. */
export const settled = (page) => page.locator("main:not([inert])").waitFor();

/** Follows a link, as a reader does who is sent one. */
export async function open(page, fragment) {
  await page.evaluate(() => document.querySelector("main")?.remove());
  const isSame = page.url() === address + fragment;
  await (isSame ? page.reload() : page.goto(address + fragment));
  await settled(page);
}

/** Waits until every question is answered. The next tap is then not half of a double tap. */
export const unhurried = (page) => page.evaluate(() => window.unhurried());

/** Clicks a board's piece or button as a move of its own. */
export async function tap(page, target) {
  await unhurried(page);
  await target.click();
}

/** Two taps on one spot, the second after the first has had its effect. */
export async function doubleTap(page, target, effect = async () => {}) {
  await unhurried(page);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const input = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  // The taps carry their own times, so a slow machine cannot turn them into two single ones.
  for (const clickCount of [1, 2]) {
    const at = {
      x: x + width / 2,
      y: y + height / 2,
      button: "left",
      clickCount,
      timestamp: began + clickCount * 0.15,
    };
    for (const type of ["mousePressed", "mouseReleased"]) await input.send("Input.dispatchMouseEvent", { type, ...at });
    if (clickCount === 1) await effect();
  }
  await input.detach();
  await unhurried(page);
}

/**
 * Keeps back the questions that match, or with `fails` makes that many of them fail, on their way to the server or to
 * the offline file's workers. Returns the way to end that.
 */
export async function holdQuestions(page, pattern, { fails } = {}) {
  await page.evaluate(
    ([pattern, fails]) => {
      const [send, post] = [window.fetch, Worker.prototype.postMessage];
      const matches = (question) => typeof question === "string" && pattern.test(question) && (fails ?? 1) > 0;
      const released = new Promise((resolve) => {
        window.releaseQuestions = () => resolve(([window.fetch, Worker.prototype.postMessage] = [send, post]));
      });
      const wait = (signal) =>
        new Promise((resolve, reject) => {
          if (fails) reject(new Error(`lost, with ${--fails} more to go`));
          signal?.addEventListener("abort", reject);
          released.then(resolve);
        });
      window.fetch = async (url, options) => {
        if (matches(options?.body)) await wait(options.signal);
        return send(url, options);
      };
      Worker.prototype.postMessage = function (question) {
        if (!matches(question)) return post.call(this, question);
        wait().then(
          () => post.call(this, question),
          () => this.dispatchEvent(new ErrorEvent("error")),
        );
      };
    },
    [pattern, fails],
  );
  return () => page.evaluate(() => window.releaseQuestions());
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Waits for the view that an action brings. */
export async function redrawn(page, action) {
  await page.evaluate(() => document.querySelector("main").setAttribute("data-old", ""));
  await action();
  await page.locator("main:not([data-old], [inert])").waitFor();
}

export async function follow(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await settled(page);
}

export const fragmentOf = (page) => page.evaluate(() => location.hash);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const piece = (page, name) => page.locator(`[data-piece="${name}"]`);
export const atTurn = (page, turn) => page.locator(`.play[data-turn="${turn}"]`).waitFor();
export const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Presses a key until the target has the focus. */
export async function reach(page, target, key = "Tab") {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reached ${target}`);
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    page.url(),
  );
}
