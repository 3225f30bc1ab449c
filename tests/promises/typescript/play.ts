// Plays a whole game through a client whose types are generated from openapi/.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];

function answer<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function isScore(event: Schemas["Event"]): event is Schemas["CategoryScoredEvent"] {
  return event.type === "category_scored";
}

const baseUrl = process.argv[2];
const { token } = answer(await createClient<paths>({ baseUrl }).POST("/api/v1/accounts/guest"));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = answer(await api.POST("/api/v1/games", { body: { ruleset: "hizee" } }));
const path = { id: game.id };
const params = () => ({ path, header: { "Idempotency-Key": crypto.randomUUID() } });

while (game.turn) {
  answer(await api.POST("/api/v1/games/{id}/roll", { params: params() }));
  game = answer(
    await api.POST("/api/v1/games/{id}/roll", { params: params(), body: { keep: [0, 1] } }),
  );
  const best = game.turn!.options.reduce((a, b) => (b.points > a.points ? b : a));
  const body = { category: best.category, expected_version: game.version };
  game = answer(await api.POST("/api/v1/games/{id}/score", { params: params(), body }));
}

const { events } = answer(await api.GET("/api/v1/games/{id}/record", { params: { path } }));
const scored = events
  .filter(isScore)
  .reduce((sum, { data }) => sum + data.points + data.upper_bonus + data.five_of_a_kind_bonus, 0);
console.log(JSON.stringify({ status: game.status, total: game.seats[0]?.scorecard.total, scored }));
