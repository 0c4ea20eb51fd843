import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**", "examples/**"], ignores: ["www/scripts/worker/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/scripts/worker/**"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node.js and hand functions to a browser.
  { files: ["scripts/**", "tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
