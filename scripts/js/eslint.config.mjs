import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, CodeMirror: "readonly", katex: "readonly" } },
    linterOptions: { noInlineConfig: true },
    rules: { eqeqeq: "error", "max-len": ["error", 100], "prefer-const": "error" },
  },
];
