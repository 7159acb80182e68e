import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Settings } from "../data/settings.ts";

/** Sets a `data-` attribute of `<html>`, but only if it differs, since every canvas repaints when one is set. */
export function setLook(name: string, value: string | undefined): void {
  const root = document.documentElement;
  if (root.dataset[name] === value) return;
  if (value === undefined) delete root.dataset[name];
  else root.dataset[name] = value;
  const barColour = getComputedStyle(root).getPropertyValue("--backdrop-top");
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) meta.content = barColour;
}

function mediaMatch(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

/** Keeps `<html>` in step with the settings and the system. `calm` is whether motion is reduced. */
export function followAppearance(settings: ReadonlySignal<Settings>): { calm: ReadonlySignal<boolean> } {
  function follow(
    name: "scheme" | "contrast" | "motion",
    query: string,
    ifMatched: string,
    otherwise: string,
  ): ReadonlySignal<string> {
    const matches = mediaMatch(query);
    const bySystem = computed(() => (matches.value ? ifMatched : otherwise));
    const look = computed(() => (settings.value[name] === "system" ? bySystem.value : settings.value[name]));
    effect(() => setLook(name, look.value));
    return look;
  }
  follow("scheme", "(prefers-color-scheme: dark)", "dark", "light");
  follow("contrast", "(prefers-contrast: more)", "high", "normal");
  const motion = follow("motion", "(prefers-reduced-motion: reduce)", "reduced", "full");
  return { calm: computed(() => motion.value === "reduced") };
}
