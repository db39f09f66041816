// The rules for all JavaScript of the viewer: the page, its tests, its benchmark and its picture.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["page/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
