import { expect, test } from "vitest";
import { teach } from "./commands.ts";

test("half a keyboard is not told of a key that it lacks", () => {
  const keys = { left: "A", right: "D", up: "W", down: "S", pop: "Space", next: "" };
  expect(teach("keys", (command) => keys[command], expect.unreachable)).toBe("A D W S move, Space pops.");
});
