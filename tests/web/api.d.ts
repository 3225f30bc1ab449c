// The API's types, which `lint` generates from the schema, as `Api.Game` and so on in any JSDoc.
export * from "./node_modules/.cache/schema.js";
export as namespace Api;
// Until the schema has these fields.
export type Ruleset = import("./node_modules/.cache/schema.js").Ruleset & {
  rules: any;
  owner: import("./node_modules/.cache/schema.js").Player | null;
  listed: boolean;
  retired: boolean;
  expected_score: number | null;
};
