// Reads locales/*/page/ for the tools that run without Cargo: the type check, the tests and the offline build.
// build/page.rs does the same for the program, and tests/words.test.js holds that the two agree.
// By itself, `node words.js` writes page/words/messages.js.

/** @import { Message, PatternElement, Expression, Variant } from "@fluent/syntax" */
/** @import { Pattern } from "./page/words/wording.js" */
/** @typedef {Record<string, Record<string, Pattern>>} Messages By language, and then by id. */
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "@fluent/syntax";

const LOCALES = new URL("../locales/", import.meta.url);

/**
 * @param {PatternElement | Expression} node
 * @returns {Pattern[number]}
 */
function partOf(node) {
  if (node.type === "Placeable") return partOf(node.expression);
  if (node.type === "TextElement") return node.value;
  if (node.type === "StringLiteral") return node.parse().value;
  if (node.type === "VariableReference") return { value: node.id.name };
  if (node.type !== "SelectExpression" || node.selector.type !== "VariableReference")
    throw new Error("The page's messages may have no term or function.");
  /** @param {Variant} variant */
  const keyOf = ({ key }) => (key.type === "Identifier" ? key.name : key.value);
  return {
    value: node.selector.id.name,
    cases: Object.fromEntries(node.variants.map((variant) => [keyOf(variant), variant.value.elements.map(partOf)])),
    otherwise: node.variants.filter((variant) => variant.default).map(keyOf)[0],
  };
}

/** @param {URL} file */
function messagesIn(file) {
  const { body } = parse(readFileSync(file, "utf8").replace(/^\ufeff|\r/g, ""), { withSpans: false });
  const junk = body.find(({ type }) => type === "Junk");
  if (junk) throw new Error(`${fileURLToPath(file)} cannot be read at: ${junk.content}`);
  const messages = /** @type {Message[]} */ (body.filter(({ type }) => type === "Message"));
  return messages.map(({ id, value }) => [id.name, value?.elements.map(partOf)]);
}

/** @returns {Messages} English is first. */
export function readMessages(locales = LOCALES) {
  const folders = readdirSync(locales, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = [...new Set(["en", ...folders.map(({ name }) => name).sort()])].map((code) => {
    const folder = new URL(`${code}/page/`, locales);
    const files = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.ftl$/.test(name)) : [];
    return [code, Object.fromEntries(files.flatMap((name) => messagesIn(new URL(name, folder))))];
  });
  return Object.fromEntries(languages);
}

/**
 * @param {Pattern} pattern
 * @returns {string[]}
 */
const valuesIn = (pattern) =>
  pattern.flatMap((part) =>
    typeof part === "string" ? [] : [part.value, ...Object.values("cases" in part ? part.cases : {}).flatMap(valuesIn)],
  );

/** The text of messages.js, with the types by which `t` is checked. */
export function messagesModule(messages = readMessages()) {
  const types = Object.keys(messages.en).map((id) => {
    const names = new Set(Object.values(messages).flatMap((own) => valuesIn(own[id] ?? [])));
    const values = [...names].map((name) => `"${name}": string | number`);
    return ` *   "${id}": ${values.length > 0 ? `{${values.join(", ")}}` : "unknown"},`;
  });
  return `// Made from locales/ by words.js.

/**
 * @typedef {{
${types.join("\n")}
 * }} Values
 */

/** @type {Record<string, Record<string, import("./wording.js").Pattern>>} */
export const MESSAGES = JSON.parse(${JSON.stringify(JSON.stringify(messages))});
`;
}

/** index.html, with each `{{id}}` given in every language that has the message. */
export function indexPage(messages = readMessages()) {
  const html = readFileSync(new URL("page/index.html", import.meta.url), "utf8");
  /** @param {Pattern} pattern */
  const escaped = (pattern) => pattern.join("").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return html.replace(/\{\{([\w-]+)\}\}/g, (_, id) =>
    Object.entries(messages)
      .flatMap(([code, own]) => (own[id] ? `<span lang="${code}">${escaped(own[id])}</span>` : []))
      .join(" "),
  );
}

export const writeMessages = () => writeFileSync(new URL("page/words/messages.js", import.meta.url), messagesModule());

if (process.argv[1] === fileURLToPath(import.meta.url)) writeMessages();
