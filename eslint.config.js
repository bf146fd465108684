import js from "@eslint/js";
import globals from "globals";

// Content scripts cannot be modules: they run in manifest order and share one namespace object.
const plainScripts = ["extension/anchoring/**/*.js", "extension/content/**/*.js"];

export default [
  { ignores: ["extension/vendor/", ".venv/", ".tools/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, chrome: "readonly", inkgrove: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text: build nodes instead.",
        })),
      ],
    },
  },
  { files: plainScripts, languageOptions: { sourceType: "script" } },
];
