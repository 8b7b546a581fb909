import assert from "node:assert/strict";
import { GAMES } from "../page/games/index.js";
import { PHONE, assertAccessible, follow, open, pageTest, redrawn } from "./browser.js";

const pagesIn = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

pageTest(
  "every game has one page of teacher's notes in both languages, at the level Everything only",
  async (page) => {
    await open(page, "");
    await follow(page, "The frogs puzzle");
    await follow(page, "Handout");
    await redrawn(page, () => page.getByLabel("Teacher’s notes").click());
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    for (const { name } of GAMES) {
      for (const [lang, format] of [
        ["en", "A4"],
        ["tr", "Letter"],
      ]) {
        await open(page, `#v1/${name}/handout?show=notes&lang=${lang}`);
        const counts = await Promise.all(["h3", "dd", "li"].map((part) => page.locator(`.notes ${part}`).count()));
        assert.deepEqual([...counts, await pagesIn(page, format)], [6, 5, 6, 1], `${name} ${lang}`);
      }
    }
    await open(page, "#v1/frogs/handout?reveal=hints&show=notes");
    assert.equal(await page.locator(".notes, #paper-notes").count(), 0);
  },
  PHONE,
);
