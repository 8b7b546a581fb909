// What only the one-file page promises. These run when OYUN_PAGE is its file:// URL.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { load } from "../offline/library.js";
import { button, isServed, open, pageTest, sees, settled } from "./browser.js";
import { serve } from "./program.js";

const OFFLINE = { skip: isServed };

async function askAnySize(page, people, step) {
  await page.locator(".any-size input").first().fill(people);
  await page.locator(".any-size input").nth(1).fill(step);
  await button(page, "Answer").click();
}

pageTest(
  "a long question leaves the page live, and stopping it ends its worker",
  async (page) => {
    await open(page, "#v1/josephus/why?n=10");
    await askAnySize(page, "10^18", "10^8");
    await sees(page, ".any-size .result", "Working");

    await page.getByText("Read the proof").click();
    await page.locator(".proof details p:visible").nth(3).waitFor();
    assert.match(await page.locator(".any-size .result").textContent(), /Working/);

    const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
    await button(page, "Stop").click();
    await sees(page, ".any-size .result", "Stopped.");
    await ended;

    await askAnySize(page, "41", "3");
    await sees(page, ".any-size .answer", "31");
  },
  OFFLINE,
);

pageTest(
  "it asks the network for nothing",
  async (page) => {
    const requests = [];
    page.context().on("request", (request) => requests.push(request.url()));
    for (const game of ["josephus", "frogs", "difference", "euclid"]) {
      for (const view of ["play", "investigate", "why", "handout"]) await open(page, `#v1/${game}/${view}`);
    }
    const fetched = requests.filter((url) => !/^(blob|data):/.test(url)).map((url) => url.split("#")[0]);
    assert.deepEqual([...new Set(fetched)], [process.env.OYUN_PAGE]);
  },
  { ...OFFLINE, offline: true },
);

pageTest(
  "it says that it is loading before the library has arrived",
  async (page) => {
    const html = await readFile(new URL(process.env.OYUN_PAGE));
    let finish;
    const host = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).write(html.subarray(0, 100_000));
      finish = () => response.end(html.subarray(100_000));
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    try {
      await page.goto(`http://127.0.0.1:${host.address().port}/#v1/frogs/play`, { waitUntil: "commit" });
      await sees(page, "#loading", "Loading");
      finish();
      await settled(page);
    } finally {
      host.close().closeAllConnections();
    }
  },
  OFFLINE,
);

pageTest(
  "it works from a static host, and its policy forbids any request even there",
  async (page) => {
    const html = await readFile(new URL(process.env.OYUN_PAGE));
    const routes = [];
    const host = createServer((request, response) => {
      routes.push(request.url);
      response.writeHead(200, { "content-type": "text/html" }).end(html);
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    try {
      await page.goto(`http://127.0.0.1:${host.address().port}/maths/oyun.html#v1/josephus/why?n=10`);
      await settled(page);
      await askAnySize(page, "41", "3");
      await sees(page, ".any-size .answer", "31");
      await assert.rejects(page.evaluate(() => fetch("other")));
      assert.deepEqual(routes, ["/maths/oyun.html"]);
    } finally {
      host.close();
    }
  },
  { ...OFFLINE, expectedErrors: /maths\/other.*Content Security Policy/s },
);

test(
  "its library answers every question of the served tests as the server does",
  { skip: isServed || !process.env.OYUN_QUESTIONS },
  async () => {
    const folder = process.env.OYUN_QUESTIONS;
    const lists = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), "utf8")));
    const html = await readFile(new URL(process.env.OYUN_PAGE), "utf8");
    const library = await load(gunzipSync(Buffer.from(html.match(/id="oyun-library">([^<]+)/)[1], "base64")));
    const door = new URL("api/ask", await serve());
    let compared = 0;
    for (const body of new Set(lists.flatMap((list) => JSON.parse(list)))) {
      const reply = await (
        await fetch(door, { method: "POST", headers: { "content-type": "application/json" }, body })
      ).json();
      // The server allows a question less work than the file does.
      if (reply.error?.code === "over-limit") continue;
      assert.deepEqual(JSON.parse(library.ask(body)), reply, body);
      compared++;
    }
    assert.ok(compared > 500, `only ${compared} questions were recorded: run npm test first`);
  },
);
