import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { wording } from "../page/words/wording.js";
import { indexPage, readMessages } from "../words.js";
import { serve } from "./program.js";

/** One parser cuts a text at each line's end, and the other does not. */
const joined = (messages) =>
  JSON.parse(JSON.stringify(messages), (_, value) =>
    Array.isArray(value)
      ? value.reduce((parts, part) => {
          const isRun = typeof part === "string" && typeof parts.at(-1) === "string";
          return isRun ? [...parts.slice(0, -1), parts.at(-1) + part] : [...parts, part];
        }, [])
      : value,
  );

test("the program serves the same words as the offline build takes", async () => {
  const address = await serve();
  const text = async (route) => (await fetch(new URL(route, address))).text();
  const { MESSAGES } = await import(`data:text/javascript,${encodeURIComponent(await text("words/messages.js"))}`);
  assert.deepEqual(joined(MESSAGES), joined(readMessages()));
  assert.deepEqual(Object.keys(MESSAGES), Object.keys(readMessages()));
  assert.equal((await text("")).replaceAll(/"[0-9a-f]{16}\//g, '"./'), indexPage());
  assert.match(indexPage(), /<span lang="en">Loading…<\/span> <span lang="tr">Yükleniyor…<\/span>/);
});

test("a folder adds a language, with its own plurals, and English for what it lacks", (t) => {
  const locales = mkdtempSync(join(tmpdir(), "oyun-locales-"));
  t.after(() => rmSync(locales, { recursive: true }));
  cpSync(new URL("../../locales/en", import.meta.url), join(locales, "en"), { recursive: true });
  mkdirSync(join(locales, "pl/page"), { recursive: true });
  const madeUp = "frogs-sofar = { $count ->\n [0] zo\n [one] zi\n [few] { $count } za\n *[other] { $count } zu\n}\n";
  writeFileSync(join(locales, "pl/page/frogs.ftl"), madeUp);
  const say = wording(readMessages(pathToFileURL(`${locales}/`)));
  assert.deepEqual(
    [0, 1, "22", 25].map((count) => say("pl", "frogs-sofar", { count })),
    ["zo", "zi", "22 za", "25 zu"],
  );
  assert.equal(say("pl", "frogs-solved", { count: 1 }), "All across, in 1 move!");
  assert.equal(say("pl", "frogs-solved", { count: "<b>" }), "All across, in <b> moves!");
});

test("no Turkish suffix follows a value, since it would have to agree with it", () => {
  for (const [id, pattern] of Object.entries(readMessages().tr))
    assert.doesNotMatch(JSON.stringify(pattern), /\{"value":"\w+"\},"['’\p{L}]/u, id);
});
