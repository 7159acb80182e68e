import { effect, type Signal, signal } from "@preact/signals";
import type { Device } from "../platform/input/controls.ts";

/** The device that was used last, which the style sheet is told too. */
export function followDevice(): Signal<Device> {
  const device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  const use = (used: Device): void => {
    device.value = used;
  };
  addEventListener("keydown", () => use("keys"), true);
  addEventListener("pointerdown", ({ pointerType }) => use(pointerType === "mouse" ? "mouse" : "touch"), true);
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
  return device;
}
