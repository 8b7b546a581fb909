import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["page/**", "offline/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Users' text must stay text: build nodes with h()." })),
      ],
    },
  },
  {
    files: ["page/**", "offline/**"],
    ignores: ["page/ask.js", "page/class/api.js"],
    rules: { "no-restricted-globals": ["error", { name: "fetch", message: "Every question goes through ask.js." }] },
  },
  {
    files: ["page/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["tests/**", "offline/build.js", "words.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
