// Handouts are measured as they print.

import assert from "node:assert/strict";
import { GAMES } from "../page/games/index.js";
import { REFUSALS, button, open, pageTest, settled } from "./browser.js";
import { change, enter } from "./from-home.js";

const STARTS = {
  josephus: ["n=41&step=3", "n=100&step=3&bounce=1", "names=Ay%C5%9Feg%C3%BCl%20Karaosmano%C4%9Flu,Can,Ece,Deniz,Efe"],
  frogs: ["a=4&b=4", "a=5&b=4&gaps=2", "a=12&b=12&forward_only=1", "board=fore-and-aft&forward_only=1"],
  difference: ["a=35&b=98&misere=1", "a=2&b=9999"],
  heaps: ["a=30&take=1,3,4", "a=7&b=10&rule=wythoff&misere=1", "a=3&b=9&c=5", "a=20&b=19&rule=fibonacci"],
  euclid: ["a=21&b=13", "a=89&b=55&ending=multiple&misere=1&size=20", "a=999999999999&b=7"],
};

/** Runs in the page. Lengths are in millimetres, and text in points. */
function measure(sheet) {
  const MM = 25.4 / 96;
  const texts = [];
  const cells = [];
  for (const element of sheet.querySelectorAll("*")) {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const scale = element.getScreenCTM ? Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b) : 1;
    if (hasText && !element.matches("title, desc"))
      texts.push(parseFloat(getComputedStyle(element).fontSize) * scale * 0.75);
    const { width, height } = element.getBoundingClientRect();
    if (element.matches("td:empty:not(.corner)")) cells.push(Math.min(width, height) * MM);
    if (!element.matches("img")) continue;
    const source = decodeURIComponent(element.src.slice(element.src.indexOf(",") + 1));
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const zoom = Math.min(width / svg.viewBox.baseVal.width, height / svg.viewBox.baseVal.height);
    for (const text of svg.querySelectorAll("text"))
      texts.push(text.closest("[font-size]").getAttribute("font-size") * zoom * 0.75);
    const isEmpty = (shape) => /^(?:none|#fff|#ffffff)$/.test(shape.getAttribute("fill"));
    const sides = [...svg.querySelectorAll("rect, circle")]
      .filter(isEmpty)
      .map(
        (shape) => 2 * shape.getAttribute("r") || Math.min(shape.getAttribute("width"), shape.getAttribute("height")),
      );
    for (const side of new Set(sides))
      if (sides.filter((other) => other === side).length >= 10) cells.push(side * zoom * MM);
  }
  const { top, height } = sheet.getBoundingClientRect();
  const used = sheet.lastElementChild.getBoundingClientRect().bottom - top;
  const isKey = sheet.matches(".key");
  return { isKey, text: Math.min(99, ...texts), cell: Math.min(99, ...cells), used: used * MM, height: height * MM };
}

const pagesIn = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const { name } of GAMES) {
  pageTest(
    `handouts for ${name} fill their pages, with cells of 6 mm and text of 9 pt`,
    async (page) => {
      for (const [index, start] of ["", "", ...(STARTS[name] ?? [])].entries()) {
        const place = `#v1/${name}/handout?${start}&lang=${index % 2 ? "tr" : "en"}`;
        await open(page, place);
        if (await page.locator(".too-large").count()) {
          assert.notEqual(start, "", "the fresh game must fit");
          await page.locator(".too-large .button").click();
          await page.locator(".sheets").waitFor();
          await settled(page);
        }
        assert.equal(await page.locator(".problem").count(), 0, place);
        const blanks = await page.locator(".sheet:visible").count();
        assert.equal(
          await page.locator(".sheet:not(:has(img, svg, table, ol))").count(),
          0,
          `a lone question: ${place}`,
        );
        if (!start) assert.ok(blanks <= 2 && (await pagesIn(page, "A4")) === blanks, place);
        await page.locator(".handout .toggle input").check();
        await page.emulateMedia({ media: "print" });
        const sheets = await Promise.all((await page.locator(".sheet").all()).map((sheet) => sheet.evaluate(measure)));
        await page.emulateMedia({ media: null });
        for (const sheet of sheets) {
          const about = `${place} ${JSON.stringify(sheet)}`;
          assert.ok(sheet.text >= 9 && sheet.height < 251, about);
          assert.ok(sheet.isKey || (sheet.cell >= 6 && sheet.used > 200), about);
        }
        assert.equal(await pagesIn(page, "Letter"), sheets.length, place);
      }
    },
    REFUSALS,
  );
}

pageTest(
  "numbers that do not fit a page are not printed, and smaller ones keep the rules",
  async (page) => {
    await open(page, "#v1/difference/handout?a=2&b=9999&misere=1");
    assert.equal(await button(page, "Print").count(), 0);
    await button(page, "Use these instead").click();
    await button(page, "Print").waitFor();
    assert.match(page.url(), /handout\?.*misere=1/);
  },
  REFUSALS,
);

pageTest("a handout says nothing of the computer", async (page) => {
  await enter(page, "difference", "Handout");
  await change(page, { level: "easy" });
  assert.match(await page.locator(".facts").textContent(), /easy computer/);
  assert.doesNotMatch(await page.locator(".sheets").textContent(), /computer/);
});
