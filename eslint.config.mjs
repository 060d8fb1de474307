import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML"].map((property) => ({ property, message: "Strangers' text must stay text." }));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      "curly": "error",
      "eqeqeq": "error",
      "no-restricted-properties": ["error", ...MARKUP],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
