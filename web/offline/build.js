// Joins the page and the library into one file. scripts/build-html runs it: node build.js WASM OUTPUT

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { indexPage, writeMessages } from "../words.js";

const MOST_BYTES = 3_000_000;
const OLDEST_BROWSERS = ["chrome105", "edge105", "firefox121", "safari16.4"];

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {import("esbuild").Plugin} */
const askWorkers = {
  name: "ask-workers",
  setup({ onResolve }) {
    onResolve({ filter: /\/ask\.js$/ }, ({ resolveDir, path }) =>
      resolve(resolveDir, path) === here("../page/ask.js") ? { path: here("ask.js") } : undefined,
    );
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").Format} [format]
 */
async function bundle(entry, format) {
  const options = { bundle: true, minify: true, format, target: OLDEST_BROWSERS, plugins: [askWorkers] };
  const { outputFiles } = await build({ ...options, entryPoints: [here(entry)], write: false });
  return outputFiles[0].text;
}

/**
 * @param {string} html
 * @param {string} tag
 * @param {string} replacement
 */
function swap(html, tag, replacement) {
  if (!html.includes(tag)) throw new Error(`page/index.html no longer has ${tag}`);
  return html.replace(tag, () => replacement);
}

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [wasm, output] = process.argv.slice(2);
writeMessages();
const style = await bundle("../page/style.css");
const script = await bundle("../page/main.js", "esm");
const support = await readFile(here("../page/support.js"), "utf8");
const worker = await bundle("worker.js", "iife");
const library = gzipSync(await readFile(wasm), { level: 9 }).toString("base64");
const policy = [
  "default-src 'none'",
  `script-src ${hash(support)} ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const charset = '<meta charset="utf-8" />';
let html = indexPage();
html = swap(html, charset, `${charset}\n<meta http-equiv="Content-Security-Policy" content="${policy}" />`);
html = swap(html, '<link rel="stylesheet" href="./style.css" />', `<style>${style}</style>`);
html = swap(html, '<script src="./support.js"></script>', `<script>${support}</script>`);
html = swap(
  html,
  '<script type="module" src="./main.js"></script>',
  `<script type="text/plain" id="oyun-worker">${worker}</script>
<script type="text/plain" id="oyun-library">${library}</script>
<script type="module">${script}</script>`,
);

const bytes = Buffer.byteLength(html);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and the limit is ${MOST_BYTES}`);
await mkdir(dirname(output), { recursive: true });
await writeFile(output, html);
console.log(`${output}: ${bytes} bytes`);
