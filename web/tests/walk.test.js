// Walks the page at random, across tabs, reloads, Back and old links, and holds that nothing typed is ever lost.
// OYUN_WALKS says how many walks to take. model.test.js takes many more, with no browser.

import assert from "node:assert/strict";
import { button, fragmentOf, open, pageTest, piece, redrawn, reload, tap } from "./browser.js";
import { chance } from "./chance.js";

const WALKS = Number(process.env.OYUN_WALKS ?? 1);
const STEPS = 40;

const box = (selector, values) => ({
  selector,
  write: async (page, { oneOf }) => page.locator(selector).fill(oneOf(values)),
  read: (page) => page.locator(selector).inputValue(),
});
const square = (number) => ({
  selector: `square ${number}`,
  async write(page) {
    if ((await this.read(page)) === "-") await tap(page, piece(page, number));
  },
  read: (page) => piece(page, number).getAttribute("data-colour"),
});
const board = (numbers) => ({
  selector: numbers,
  async write(page) {
    await page.getByLabel("Starting numbers").fill(numbers);
    await button(page, "Play it out").click();
    await button(page, `Remove ${numbers}`).waitFor();
  },
  read: (page) => button(page, `Remove ${numbers}`).count(),
});
const WORDS = [box("[name=guess]", ["n + 1", "2n", "a & b %"]), box("[name=reason]", ["Çünkü,\nöyle", "=#?&", "🐸"])];
const SEATS = [3, 4, 9].map((n) => box(`#size-${n}`, ["1", "2", "3"]));

/** Some pages of the notebook, and places to write on each. */
const PAGES = {
  "josephus/investigate?n=10&step=2": SEATS,
  "josephus/investigate?n=7&step=3": SEATS,
  "frogs/investigate?a=2&b=2": [box('[aria-label="Your moves for 1 + 1"]', ["3"])],
  "difference/investigate?a=4&b=10": [board("2, 6"), board("3, 12")],
  "euclid/investigate?a=5&b=3": [square(2), square(20), square(41)],
  "heaps/investigate?a=9&take=1,3": [square(2), square(9)],
};
const pageAt = (fragment) => Object.keys(PAGES).find((name) => `${fragment}&`.startsWith(`#v1/${name}&`));

async function walk(first, seed) {
  const random = chance(seed);
  const { oneOf } = random;
  const typed = new Map(Object.keys(PAGES).map((name) => [name, new Map()]));
  const links = Object.keys(PAGES).map((name) => `#v1/${name}`);
  const tabs = [first];
  let page = first;

  /** A tab takes a moment to show what another has written. */
  async function assertShown(name) {
    for (const [place, value] of typed.get(name) ?? []) {
      const deadline = Date.now() + 20_000;
      while ((await place.read(page)) !== value) assert.ok(Date.now() < deadline, `${name} lost ${place.selector}`);
    }
  }

  async function write() {
    if (!pageAt(await fragmentOf(page))) await open(page, oneOf(links));
    const name = pageAt(await fragmentOf(page));
    const place = oneOf([...PAGES[name], ...PAGES[name], ...WORDS]);
    await place.write(page, random);
    typed.get(name).set(place, await place.read(page));
    links.push(await fragmentOf(page));
  }

  const steps = {
    write,
    writeAgain: write,
    writeOnceMore: write,
    openOldLink: () => open(page, oneOf(links)),
    openReleasedLink: () => open(page, `${oneOf(links)}&handed=1`),
    reload: () => reload(page),
    async playAndGoBack() {
      await redrawn(page, () => page.locator("#tab-play").click());
      await redrawn(page, () => page.goBack());
    },
    async goBack() {
      await open(page, `${oneOf(links)}&warn=1`);
      await open(page, "#v1/frogs/why");
      await redrawn(page, () => page.evaluate(() => history.back()));
    },
    async changeTab() {
      const isNew = tabs.length < 3 && random.below(2) === 0;
      if (isNew) tabs.push(await first.context().newPage());
      page = isNew ? tabs.at(-1) : oneOf(tabs);
      if (isNew) await open(page, oneOf(links));
    },
    async closeTab() {
      if (page !== first) await tabs.splice(tabs.indexOf(page), 1)[0].close();
      page = first;
    },
  };

  const taken = [];
  await open(page, oneOf(links));
  try {
    while (taken.length < STEPS) {
      taken.push(oneOf(Object.keys(steps)));
      await steps[taken.at(-1)]();
      await assertShown(pageAt(await fragmentOf(page)));
      // A link to bookmark has no settings of its own, so that the steps can add theirs.
      links.push(links.pop().replace("&warn=1", ""));
    }
    page = await first.context().newPage();
    for (const name of Object.keys(PAGES)) {
      await open(page, `#v1/${name}`);
      await assertShown(name);
    }
  } catch (error) {
    throw new Error(`after ${taken.join(", ")}`, { cause: error });
  }
  assert.ok([...typed.values()].reduce((sum, places) => sum + places.size, 0) > 3);
}

for (let seed = 1; seed <= WALKS; seed++) pageTest(`nothing is lost on walk ${seed}`, (page) => walk(page, seed));
