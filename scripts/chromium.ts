import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium, type LaunchOptions } from "@playwright/test";
import { findOnPath, installWithApt, run } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
/**
 * Each test or measurement has a window of its own, for which Chromium would start a spare renderer and load its
 * address bar's pop-ups as web pages. That costs more than most tests do, and would count towards a measurement.
 */
const UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];
/** Playwright turns these off with the same switch, of which Chromium reads only the last. */
const DISTURBING_FEATURES = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH || (findOnPath(NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync));

function installChromium(): string {
  console.error("No Chromium or Chrome was found, so one is being installed.");
  installWithApt("chromium");
  if (!findChromium()) {
    run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  }
  const path = findChromium();
  if (!path) throw new Error("Could not install Chromium. Install it or Chrome, or set CHROMIUM_PATH to one.");
  return path;
}

/** How tests and benchmarks start a browser. Installs one if there is none. */
export const chromiumOptions = (): LaunchOptions => ({
  executablePath: findChromium() ?? installChromium(),
  args: [...FLAGS, `--disable-features=${[...UNUSED_FEATURES, ...DISTURBING_FEATURES]}`],
});
