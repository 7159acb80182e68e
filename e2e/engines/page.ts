import { expect } from "@playwright/test";
import type { Point } from "../../src/platform/drawing/geometry.ts";
import { ARCADE_URL } from "../support/page.ts";
import { click, type Engine } from "./engine.ts";

export const PATIENCE = { timeout: 20_000 };

const NOTE_TROUBLE = `(window.trouble = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
  addEventListener(type, (event) => trouble.push(String(event.message ?? event.reason ?? event.violatedDirective)))))`;

const centreOfButton = (name: string): string => `((button) => {
  button?.scrollIntoView({ block: "center" });
  const box = button?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
})([...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "${name}"))`;

export async function numberIn(engine: Engine, selector: string): Promise<number> {
  const text = await engine.read<string | null>(`document.querySelector("${selector}")?.textContent`);
  return Number.parseInt(text?.replaceAll(",", "") ?? "", 10);
}

export async function open(engine: Engine, hash: string, site = ARCADE_URL): Promise<void> {
  await engine.open("about:blank");
  await engine.open(site + hash);
  await engine.read(NOTE_TROUBLE);
}

export const isShown = (engine: Engine, selector: string): Promise<boolean> =>
  engine.read(`!!document.querySelector("${selector}")`);

export const waitFor = (engine: Engine, selector: string): Promise<void> =>
  expect.poll(() => isShown(engine, selector), { ...PATIENCE, message: selector }).toBe(true);

export async function press(engine: Engine, button: string): Promise<void> {
  await expect.poll(() => engine.read(centreOfButton(button)), { ...PATIENCE, message: button }).toBeTruthy();
  await click(engine, await engine.read<Point>(centreOfButton(button)));
}
