import assert from "node:assert/strict";
import { addressOf, button, follow, fragmentOf, isServed, open, pageTest, sees, settled } from "./browser.js";
import { serve } from "./program.js";

const SERVED = { skip: !isServed };
const tabs = (page) => page.locator("a.tab").allTextContents();
const linkOf = (page) => page.getByLabel("Link", { exact: true }).inputValue();

/** The test server listens on loopback only, so it has no such addresses of its own. */
const inClassroom = (page, ...urls) =>
  page.route("**/share", (route) => route.fulfill({ json: { url: urls[0], urls, reveal: null } }));

pageTest("the teacher's link holds the level, and a pupil's cannot raise it", async (page) => {
  await open(page, "#v1/frogs/why?a=2&b=4&forward_only=1&moves=2&results=1x1:3&reason=Mine");
  await button(page, "Share").click();
  await page.getByLabel("Play only").check();
  await page.getByLabel("Warn of dead ends").check();
  const link = async () => new URL(await linkOf(page)).hash;
  assert.equal(await link(), "#v1/frogs/play?reveal=play&a=2&b=4&forward_only=1&lang=en&warn=1");
  await page.getByLabel("Include my moves").check();
  assert.match(await link(), /moves=2&results=1x1:3&lang/);
  await open(page, await link());
  await button(page, "Share").click();
  assert.equal(await page.getByRole("radio").count(), 1);
});

pageTest(
  "a link keeps its level wherever its fields are cut",
  async (page) => {
    const link = "#v1/euclid/play?reveal=play&a=25&b=7";
    for (let length = link.indexOf("?") + 2; length <= link.length; length += 2) {
      await open(page, link.slice(0, length));
      assert.deepEqual(await tabs(page), ["Play"], link.slice(0, length));
    }
  },
  { expectedErrors: /Failed to load resource.* 400/ },
);

pageTest("where other devices cannot follow a link, Share says so, and what to do", async (page) => {
  await open(page, "#v1/frogs/play");
  await button(page, "Share").click();
  await sees(page, "dialog .caution", isServed ? /this device only.*--host 0\.0\.0\.0/ : /this device only.*website/);
  assert.equal(await page.locator(".qr").textContent(), "");
});

pageTest(
  "each of the server's addresses is offered, with a QR code and a form for typing",
  async (page) => {
    await inClassroom(page, "http://classroom.test:8080/", "http://staffroom.test:8080/");
    await open(page, "#v1/josephus/play?names=Ada,Can,Ece&step=3&turn=1");
    await button(page, "Share").click();
    await page.getByRole("radio", { name: /^Investigate/ }).check();
    await page.getByRole("img", { name: "QR code" }).evaluate((image) => image.decode());
    assert.match(await linkOf(page), /^http:\/\/classroom\.test:8080\/#v1\/josephus\/play\?reveal=investigate&/);
    await page.getByLabel("Address").selectOption({ index: 1 });
    await sees(page, ".qr strong", /^staffroom\.test:8080\/#2\/josephus\?n=3&step=3$/);
    assert.match(await linkOf(page), /^http:\/\/staffroom/);
  },
  SERVED,
);

pageTest("an address that is typed carries the level and the game, and a slip opens nothing", async (page) => {
  await open(page, "#2/josephus?n=3&step=3");
  assert.equal(await fragmentOf(page), "#v1/josephus/play?reveal=investigate&n=3&step=3");
  for (const slip of ["#1/frgs", "#7/frogs", "#1frogs", "#1/frogs?a=99", "#1/frogs?reveal=all"]) {
    await open(page, slip);
    await sees(page, ".notice", "damaged");
    assert.match(await fragmentOf(page), /reveal=play/, slip);
  }
});

pageTest(
  "the server's own level holds for addresses that name none",
  async (page) => {
    const address = await serve("--reveal", "investigate");
    for (const [fragment, views] of [
      ["#v1/frogs/play", ["Play", "Investigate", "Handout"]],
      ["#v1/frogs/play?reveal=all", ["Play", "Investigate", "Why", "Handout"]],
    ]) {
      await page.goto("about:blank");
      await page.goto(address + fragment);
      await settled(page);
      assert.deepEqual(await tabs(page), views);
    }
  },
  SERVED,
);

pageTest("a browser that is too old is told so in words", async (page) => {
  const old = await page.context().newPage();
  await old.addInitScript(() => delete HTMLElement.prototype.inert);
  await old.goto(addressOf("#v1/frogs/play"));
  assert.match(await old.locator("body").innerText(), /^This browser is too old.*Firefox 121.*çok eski/s);
  await old.close();
});

pageTest("each reveal level offers just what it says", async (page) => {
  const levels = {
    play: [["Play"], 0],
    investigate: [["Play", "Investigate", "Handout"], 0],
    hints: [["Play", "Investigate", "Handout"], 2],
    all: [["Play", "Investigate", "Why", "Handout"], 2],
  };
  for (const [level, [views, helps]] of Object.entries(levels)) {
    await open(page, `#v1?reveal=${level}`);
    await follow(page, "The Game of Euclid");
    assert.deepEqual(await tabs(page), views);
    assert.equal(await page.getByRole("button", { name: /^Hint|my mistake/ }).count(), helps);
    for (const [view, name] of [
      ["investigate", "Investigate"],
      ["why", "Why"],
    ]) {
      await open(page, `#v1/frogs/${view}?reveal=${level}`);
      assert.equal(await page.locator(".locked").count(), views.includes(name) ? 0 : 1);
    }
    await open(page, `#v1/frogs/handout?show=key&reveal=${level}`);
    assert.equal((await page.locator(".sheet.key").count()) > 0, level === "all");
  }
});
