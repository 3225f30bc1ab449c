// The API's types, which `lint` generates from the schema, as `Api.Game` and so on in any JSDoc.
export * from "./node_modules/.cache/schema.js";
export as namespace Api;
