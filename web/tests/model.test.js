// The page's own code for links and the notebook, on many random walks, in made-up tabs that share one storage.
// Such a tab can sleep through what the others write, which a test cannot make a real one do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { chance } from "./chance.js";

const GAMES = ["josephus", "frogs", "difference", "euclid", "heaps"];
const contents = `
  import { declareFields } from "./link/fields.js";
  ${GAMES.map((name) => `import { fields as ${name} } from "./games/${name}/fields.js";`).join("\n")}
  for (const [name, fields] of Object.entries({ ${GAMES} })) declareFields({ name, players: 1, fields, fresh: {} });
  ${["state", "handed", "cells", "format", "notebook"].map((name) => `export * from "./link/${name}.js";`).join("\n")}`;
const resolveDir = fileURLToPath(new URL("../page/", import.meta.url));
const { outputFiles } = buildSync({ stdin: { contents, resolveDir }, bundle: true, globalName: "page", write: false });
const load = new Function("window", "location", "history", "addEventListener", `${outputFiles[0].text}; return page;`);

const storage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

function newTab(localStorage, hash) {
  const window = { localStorage, sessionStorage: storage() };
  const entries = [{ hash, state: null }];
  const listeners = {};
  let index = 0;
  const push = (entry) => entries.splice(++index, Infinity, entry);
  const location = Object.defineProperty({}, "hash", { get: () => entries[index].hash });
  const history = {
    get state() {
      return entries[index].state;
    },
    pushState: (state, _, hash) => push({ state, hash }),
    replaceState: (state, _, hash) => (entries[index] = { state, hash }),
  };
  const tab = {
    location,
    hear: () => listeners.storage(),
    follow: (hash) => (push({ hash, state: null }), listeners.popstate()),
    travel: (by) => entries[index + by] && ((index += by), listeners.popstate()),
    reload() {
      tab.page = load(window, location, history, (type, listener) => (listeners[type] = listener));
      tab.page.watchHandedIn();
      tab.page.startRouting(() => {});
    },
  };
  tab.reload();
  return tab;
}

const WORDS = { "guess/": ["n", "2n & 1%"], "reason/": ["a,b:c\n#", "Çünkü 🐸", "="] };
const MARKS = (field) => Object.fromEntries(["0,0", "0,3", "2,1"].map((at) => [`${field}/${at}`, ["w", "l"]]));
const SEATS = { "table/0": ["1"], "table/2": ["1", "3", "1-2"], "table/11": ["7", "9"] };
const PAGES = {
  "#v1/josephus/investigate?n=10&step=2": SEATS,
  "#v1/josephus/play?n=5&step=3": SEATS,
  "#v1/frogs/investigate?a=2": { "results/1x1": ["1x1:3", "1x1:5"], "results/2x2": ["2x2:8", "2x2:10"] },
  "#v1/difference/investigate?a=2&b=9": { "boards/2-6": ["2-6"], "boards/3-9-12": ["3-9-12"] },
  "#v1/euclid/investigate?a=5&b=3&misere=1": MARKS("grid"),
  "#v1/heaps/investigate?a=9&take=3,1": MARKS("marks"),
};

function walk(seed) {
  const { below, oneOf } = chance(seed);
  const device = storage();
  const links = Object.keys(PAGES);
  const tabs = [newTab(device, oneOf(links))];
  const { readLink, writeLink, pageName, withCells, cellsOf } = tabs[0].page;
  const places = new Map(links.map((link) => [pageName(readLink(link).place), link]));
  /** The answers that nobody has knowingly typed over, each as JSON: its notebook, page, cell and value. */
  const owed = new Set();
  const debt = (place, key, value) => JSON.stringify([place.params.notebook, pageName(place), key, value]);
  const someCell = (link) => {
    const [key, values] = oneOf(Object.entries({ ...PAGES[link], ...WORDS }));
    return [key, oneOf(values)];
  };

  function type({ page, location }, isRubbedOut) {
    const before = page.place();
    const [key, chosen] = someCell(places.get(pageName(before)));
    const [seen, value] = [cellsOf(before).get(key), isRubbedOut ? "" : chosen];
    if ((seen ?? "") === value) return;
    const field = key.split("/")[0];
    page.patch({ [field]: withCells(before, [...cellsOf(before), [key, value]]).params[field] });
    owed.delete(debt(before, key, seen));
    if (value) owed.add(debt(before, key, value));
    assert.equal(page.openNotebook().cells(before).get(key) ?? "", value);
    links.push(location.hash);
  }

  function follow(tab, link) {
    const { place } = readLink(link);
    const before = tab.page.ownNotebook().cells(place);
    if (below(2) && tabs.length < 4) tabs.push(newTab(device, link));
    else tab.follow(link);
    const after = tab.page.ownNotebook().cells(place);
    for (const [key, value] of before) assert.equal(after.get(key), value, "a link overwrites nothing");
    if (place.params.notebook) assert.deepEqual(after, before, "what was handed in stays apart");
    else for (const [key, value] of cellsOf(place)) owed.add(debt(place, key, value));
  }

  const steps = [
    type,
    type,
    type,
    (tab) => type(tab, true),
    (tab) => follow(tab, oneOf(links)),
    function bringFromHome(tab) {
      const link = oneOf(Object.keys(PAGES));
      follow(tab, writeLink(withCells(readLink(link).place, [someCell(link), someCell(link)])));
    },
    (tab) => tab.reload(),
    (tab) => tab.hear(),
    (tab) => tab.travel(oneOf([-1, -1, -2, 1])),
    (tab) => tabs.length > 1 && tabs.splice(tabs.indexOf(tab), 1),
    ({ page }) => page.go(page.placeIn(readLink(oneOf(Object.keys(PAGES))).place, page.param("notebook"))),
    ({ page }) => below(3) || page.openNotebook().clear(page.place()),
    ({ page }) =>
      page
        .openNotebook()
        .asides(page.place())
        .slice(0, 1)
        .map((aside) => page.openNotebook().adopt(aside)),
    ({ page }) => below(3) || page.isHandedIn() || page.go(...page.takeIn(page.ownParcel(oneOf(["Ada", undefined])))),
  ];
  for (let step = 0; step < 80; step++) oneOf(steps)(oneOf(tabs));

  const { page } = newTab(device, "");
  for (const each of owed) {
    const [id, name, key, value] = JSON.parse(each);
    const [notebook, { place }] = [page.handedNotebook(id) ?? page.ownNotebook(), readLink(places.get(name))];
    const kept = [notebook.cells(place), ...notebook.asides(place).map(cellsOf)];
    assert.ok(
      kept.some((cells) => cells.get(key) === value),
      `${each} was lost`,
    );
  }
  return owed.size;
}

test("nothing that was typed or brought is lost on any of many walks", () => {
  let answers = 0;
  for (let seed = 1; seed <= 100 * Number(process.env.OYUN_WALKS ?? 1); seed++) {
    try {
      answers += walk(seed);
    } catch (error) {
      throw new Error(`on walk ${seed}`, { cause: error });
    }
  }
  assert.ok(answers > 1000, `only ${answers} answers were looked for`);
});
