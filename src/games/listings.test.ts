import { expect, test } from "vitest";
import { games } from "./list.ts";
import { listings } from "./listings.ts";

test("home names each weekday's twist as the game itself does", () => {
  const names = (twists = []) => twists.map(({ name }) => name());
  expect(listings.map(({ twists }) => names(twists))).toEqual(games.map(({ sprint }) => names(sprint?.twists)));
});
