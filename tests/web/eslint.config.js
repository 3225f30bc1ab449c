import js from "@eslint/js";
import globals from "globals";
import untranslated from "./untranslated.js";

export default [
  js.configs.recommended,
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": ["error", ...untranslated],
    },
  },
];
