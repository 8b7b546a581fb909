import assert from "node:assert/strict";
import { PHONE, assertAccessible, atTurn, button, open, pageTest, reload, sees } from "./browser.js";

const UNDER_WAY = {
  josephus: "n=12&step=2&seat=9&turn=3&table=1,1,2&show=check,key",
  frogs: "a=4&b=3&forward_only=1&moves=4,6&results=1x1:3&show=best,kinds",
  difference: "a=15&b=27&computer=none&moves=12,3&boards=16-40",
  euclid: "a=44&b=17&computer=none&moves=27&grid=wl&show=check,golden",
  heaps: "a=9&b=7&rule=wythoff&computer=none&moves=9/4&marks=lw,w&show=check,pattern",
};
const PLACES = Object.entries(UNDER_WAY).flatMap(([game, fields]) =>
  ["play", "investigate", "why", "handout"].map((view) => `#v1/${game}/${view}?${fields}`),
);

const SETTINGS = [
  ["light and in English on a desktop", "en", {}],
  ["dark and in Turkish on a phone", "tr", { ...PHONE, colorScheme: "dark", locale: "tr-TR" }],
];

for (const [setting, language, options] of SETTINGS) {
  pageTest(
    `every view is accessible, complete and fits the screen, ${setting}`,
    async (page) => {
      for (const fragment of ["", ...PLACES]) {
        await open(page, fragment);
        await assertAccessible(page);
        assert.equal(await page.locator("html").getAttribute("lang"), language);
        assert.doesNotMatch(await page.locator("body").innerText(), /undefined|NaN|\[object|\{\w+[|}]/, fragment);
        assert.deepEqual(
          await page.locator(".problem:not(:empty), .notice:not(:empty)").allTextContents(),
          [],
          fragment,
        );
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth),
          fragment,
        );
      }
      await open(page, PLACES[0]);
      for (const opener of ["#rules", "#share", "#notebook"]) {
        await page.locator(opener).click();
        await assertAccessible(page);
        await page.keyboard.press("Escape");
      }
    },
    options,
  );
}

pageTest("Turkish is a tap away, keeps the game, and reaches the hints", async (page) => {
  await open(page, "#v1/euclid/play?a=25&b=7&computer=none&moves=18");
  await button(page, "Türkçe").click();
  await sees(page, "h1", "Öklid oyunu");
  await reload(page);
  await atTurn(page, 1);
  await sees(page, ".prompt", "Sıra ikinci oyuncuda");
  await button(page, "İpucu").click();
  await sees(page, ".note", /İpucu 1\/3.*[çğıöşü]/);
});

pageTest("a hop is animated, unless the reader prefers no motion", async (page) => {
  for (const [reducedMotion, isAnimated] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open(page, "#v1/frogs/play?a=1&b=1&redo=1");
    await page.evaluate(() => {
      const count = () =>
        (window.animations = document.querySelector(".animals").getAnimations({ subtree: true }).length);
      new MutationObserver(count).observe(document.querySelector(".animals"), { childList: true });
    });
    await button(page, "Redo").click();
    await atTurn(page, 1);
    assert.equal(await page.evaluate(() => window.animations > 0), isAnimated);
  }
});
