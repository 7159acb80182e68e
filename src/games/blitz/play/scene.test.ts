import { expect, test } from "vitest";
import { act, startPlay, tick } from "../../../core/play.ts";
import { shotAt } from "../rules/aim.ts";
import { versusRules } from "../rules/books.ts";
import { exchange } from "../rules/versus.ts";
import { createScene } from "./scene.ts";
import { SOUNDS } from "./sounds.ts";

function sit({ watching = false } = {}) {
  const play = startPlay(versusRules, { seed: "scene", options: { mode: "versus" } });
  const heard = [];
  const scene = createScene({
    seat: { state: play.state, watching },
    player: { calm: false },
    feedback: { setMusic() {}, play: (sound) => heard.push(sound), announce() {}, vibrate() {} },
  });
  scene.reset();
  function show(move) {
    const events = [];
    move(events);
    scene.show(events);
  }
  function pass(ticks) {
    for (let left = ticks; left > 0; left--) {
      show((events) => tick(play, events));
      scene.step();
    }
  }
  const count = (name) => heard.filter((sound) => sound === SOUNDS[name]).length;
  return { scene, pass, count, take: (action) => show((events) => act(play, action, events)) };
}

test("rows that will bring a seat near the line are heard before they land", () => {
  const { scene, take, pass, count } = sit();
  take(exchange.arrival(70));
  pass(60);
  expect(scene.isInDanger()).toBe(true);
  expect(["siren", "heartbeat", "slam"].map(count)).toEqual([1, 1, 0]);
  pass(110);
  expect(count("slam")).toBe(7);
});

test("a watched seat sounds no alarm, and turns before it fires", () => {
  const { take, pass, count } = sit({ watching: true });
  take(exchange.arrival(70));
  pass(60);
  take(shotAt(400));
  expect(["siren", "heartbeat", "shoot"].map(count)).toEqual([0, 0, 0]);
  pass(9);
  expect(count("shoot")).toBe(1);
});

test("the count to a self-fired shot stops with the round", () => {
  const { scene, pass, count } = sit();
  pass(360);
  for (let step = 0; step < 30; step++) scene.step();
  expect(count("hurry")).toBe(2);
});
