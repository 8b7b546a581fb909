// Finds browsers, and starts the program for the length of a test file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { serveLive } from "./live.js";

const PROGRAM = process.env.OYUN ?? fileURLToPath(new URL("../../target/debug/oyun", import.meta.url));

const closers = [];
after(() => closers.reverse().forEach((close) => close()));

export function findBrowser(variable, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH. Install it, or name it in ${variable}.`);
  return found;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "oyun-"));
  closers.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** With OYUN_LIVE set, the page at `address` comes from the disk. `kill` is as sudden as a power cut. */
export async function start(options) {
  const stdio = ["ignore", "pipe", "inherit"];
  // The user's own key and classes are left alone, on any system.
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, APPDATA: home };
  const server = spawn(PROGRAM, ["serve", "--no-open", ...options], { stdio, env });
  closers.push(() => server.kill());
  const ended = once(server, "exit");
  const failed = ended.then(([status]) => assert.fail(`${PROGRAM} ended with status ${status}`));
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
  const own = line.match(/http:\/\/[\w.:]+\/?/)[0];
  const live = process.env.OYUN_LIVE && (await serveLive(own));
  if (live) closers.push(live.close);
  return { address: live?.address ?? own, port: new URL(own).port, kill: () => (server.kill("SIGKILL"), ended) };
}

/** Gives the page's address. */
export const serve = async (...options) => (await start(["--port", "0", ...options])).address;
