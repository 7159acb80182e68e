import { expect, test } from "vitest";
import { seatName } from "./seat-name.ts";

test("namesakes can be told apart", () => {
  const seats = [{ name: "Ann" }, { bot: "easy" }, { name: "Ann" }, { bot: "easy" }, {}, { name: "Player 5" }];
  const names = seats.map((_, seat) => seatName({}, seats, seat));
  expect(names).toEqual(["Ann", "Easy bot", "Ann (2)", "Easy bot (2)", "Player 5", "Player 5 (2)"]);
});
