// Firefox and WebKit, each behind the five calls that main-path.js needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { findBrowser } from "./program.js";

const SIZE = { width: 1280, height: 800 };

async function firefox(timeout) {
  const { launch } = await import("puppeteer-core");
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath, timeout, defaultViewport: SIZE });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout }),
    run: (work, ...values) => page.evaluate(work, ...values),
    click: (x, y, count) => page.mouse.click(x, y, { count }),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, through the WebDriver protocol. It needs a display, such as xvfb-run gives. */
async function webkit(timeout) {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(findBrowser("WEBKIT", "WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => driver.kill());
  driver.unref();
  let base = `http://127.0.0.1:${port}`;
  async function call(method, route, body) {
    const signal = AbortSignal.timeout(timeout);
    const { value } = await (await fetch(base + route, { method, signal, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  for (const began = Date.now(); Date.now() - began < timeout; await pause(50))
    if (await call("GET", "/status").catch(() => null)) break;
  base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  await call("POST", "/window/rect", SIZE);
  const act = (type, actions) => call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const tap = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    goto: (url) => call("POST", "/url", { url }),
    run: (work, ...args) => call("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: (x, y, count) => act("pointer", [{ type: "pointerMove", x, y }, ...Array(count).fill(tap).flat()]),
    type: (text) => act("key", [...text].flatMap(stroke)),
    close: () => call("DELETE", ""),
  };
}

export const ENGINES = { firefox, webkit };
