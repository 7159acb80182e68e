import { describe, expect, test } from "vitest";
import { PAD } from "./controls.ts";
import { followPads } from "./gamepads.ts";
import { trackHeld } from "./held.ts";
import { canBind, commandFor, rebind } from "./keys.ts";

describe("held commands", () => {
  test("a tap shorter than a step counts for one step", () => {
    const held = trackHeld();
    held.press("KeyA", "left");
    held.release("KeyA");
    expect(held.has("left")).toBe(true);
    held.endStep();
    expect(held.any()).toBe(false);
  });

  test("of two opposite keys the later wins, until it is let go", () => {
    const held = trackHeld();
    held.press("KeyA", "left");
    held.press("KeyD", "right");
    held.endStep();
    expect(held.latest(["left", "right"])).toBe("right");
    held.release("KeyD");
    expect(held.latest(["left", "right"])).toBe("left");
  });
});

describe("keys", () => {
  const bindings = {
    left: ["ArrowLeft", "KeyA"],
    shoot: ["Space"],
    mute: ["m"],
    undo: ["u", "Mod+z"],
    redo: ["Mod+Shift+z"],
  };
  const azertyQ = { code: "KeyA", key: "q" };

  test.each([
    ["by position on AZERTY", azertyQ, "left"],
    ["by letter on AZERTY", { code: "Semicolon", key: "m" }, "mute"],
    ["with Caps Lock on", { code: "KeyU", key: "U" }, "undo"],
    ["as a chord", { code: "KeyW", key: "z", metaKey: true }, "undo"],
    ["as a chord with Shift", { code: "KeyZ", key: "Z", ctrlKey: true, shiftKey: true }, "redo"],
    ["by position on a Russian layout", { code: "KeyU", key: "г" }, "undo"],
    ["as a chord there", { code: "KeyZ", key: "я", ctrlKey: true }, "undo"],
    ["but not by position where Latin letters have moved", { code: "KeyM", key: "," }, undefined],
    ["but not in the browser's chords", { code: "KeyA", key: "a", ctrlKey: true }, undefined],
    ["or with Alt", { code: "ArrowLeft", key: "ArrowLeft", altKey: true }, undefined],
  ])("are found %s", (_, press, command) => {
    expect(commandFor(bindings, press)).toBe(command);
  });

  test("a remapped key leaves its old command, which is never left without one", () => {
    expect(rebind(bindings, "shoot", azertyQ)).toMatchObject({ shoot: ["q"], left: ["ArrowLeft"] });
    expect(rebind(bindings, "shoot", { code: "KeyM", key: "m" })).toMatchObject({ shoot: ["m"], mute: ["Space"] });
  });

  test("a key chosen on a Russian layout works on a Latin one too", () => {
    const rebound = rebind(bindings, "shoot", { code: "KeyM", key: "ь" });
    expect(commandFor(rebound, { code: "KeyM", key: "m" })).toBe("shoot");
  });

  test.each(["ShiftLeft", "Tab", "Escape", "F5"])("%s cannot be bound", (code) => {
    expect(canBind({ code, key: code })).toBe(false);
  });
});

describe("pads", () => {
  const pad = (index, pressed, axes = [0, 0], mapping = "standard") => ({
    index,
    mapping,
    axes,
    buttons: [{ pressed }],
  });

  /** What is heard of these readings, a second apart. */
  function heard(...readings) {
    const log = [];
    const read = followPads({
      press: (button, repeat, index) => log.push([repeat ? "repeat" : "press", button, index]),
      release: (button, index) => log.push(["release", button, index]),
    });
    for (const [second, pads] of readings.entries()) read(pads, second * 1000);
    return log;
  }

  test("a stick presses the d-pad only outside its dead zone", () => {
    expect(heard([pad(0, false, [0.2, -0.2])], [pad(0, false, [0.5, -0.8])])).toEqual([["press", PAD.up, 0]]);
  });

  test("each is heard apart, and lets go when it leaves", () => {
    expect(heard([pad(0, true), pad(2, false)], [pad(0, true), pad(2, true)], [pad(0, false)])).toEqual([
      ["press", PAD.confirm, 0],
      ["repeat", PAD.confirm, 0],
      ["press", PAD.confirm, 2],
      ["release", PAD.confirm, 0],
      ["release", PAD.confirm, 2],
    ]);
  });

  test("a virtual joystick at rest says nothing, but an unknown pad in use works", () => {
    const virtual = pad(0, false, [-1, -1], "");
    expect(heard([virtual, pad(1, true, [0, 0], "")], [virtual, pad(1, false, [-1, 0], "")])).toEqual([
      ["press", PAD.confirm, 1],
      ["release", PAD.confirm, 1],
      ["press", PAD.left, 1],
    ]);
  });
});
