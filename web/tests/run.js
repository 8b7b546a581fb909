// Runs the test files in a few processes, each with one browser, since starting one costs more than most files do.
// `node tests/run.js` tests the served page, and `node tests/run.js offline` then tests dist/oyun.html.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { writeMessages } from "../words.js";

/**
 * The offline file has the same views, and another way to answers. These files try every view, and stop, drop and
 * store things there. offline.test.js puts every question of the served run to the file's library as well.
 */
const OFFLINE = ["offline", "views", "touch", "share", "notebook", "handing-in"];

const here = (path) => new URL(path, import.meta.url);
const isOffline = process.argv[2] === "offline";
const questions = fileURLToPath(here("../../target/page-questions"));
const env = { ...process.env, OYUN_QUESTIONS: questions };
if (isOffline) {
  env.OYUN_PAGE = here("../../dist/oyun.html").href;
} else {
  rmSync(questions, { recursive: true, force: true });
  mkdirSync(questions, { recursive: true });
}
writeMessages();

const all = readdirSync(here(".")).filter((name) => name.endsWith(".test.js"));
const files = (isOffline ? OFFLINE.map((name) => `${name}.test.js`) : all)
  .map((name) => fileURLToPath(here(name)))
  .sort((one, other) => statSync(other).size - statSync(one).size);
// A browser often waits, so there is work for one more than there are processors.
const count = Math.min(availableParallelism() + 1, 4);

await Promise.all(
  Array.from({ length: count }, async (_, shard) => {
    const own = files.filter((_, index) => index % count === shard);
    const command = ["--test-reporter=spec", fileURLToPath(here("together.js")), ...own];
    const child = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "inherit"] });
    const [report, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    console.log(report);
    if (status !== 0) process.exitCode = 1;
  }),
);
