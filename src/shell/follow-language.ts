import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { loadTranslator, TAGS } from "#translations";
import { chooseLanguage } from "../platform/text/choose.ts";
import { ENGLISH, type Language, language } from "../platform/text/language.ts";
import { systemFonts } from "../platform/text/system-fonts.ts";
import type { Settings } from "./data/settings.ts";

const load = async (
  { tag, locale }: Pick<Language, "tag" | "locale">,
  catalogued: Promise<unknown>,
): Promise<Language> =>
  tag === ENGLISH.tag ? ENGLISH : { tag, locale, translate: await loadTranslator(tag, catalogued) };

/**
 * Keeps the language in step with the settings and the browser. Resolves once the first one is in force.
 * `catalogued` resolves when every catalogue has been imported.
 */
export function followLanguage(settings: ReadonlySignal<Settings>, catalogued: Promise<unknown>): Promise<void> {
  const wishes = signal(navigator.languages);
  addEventListener("languagechange", () => {
    wishes.value = navigator.languages;
  });
  const set = computed(() => settings.value.language);
  const chosen = computed(() => chooseLanguage(TAGS, set.value, wishes.value));

  effect(() => {
    document.documentElement.style.setProperty("--system-fonts", systemFonts());
    document.documentElement.lang = language.value.tag;
  });
  return new Promise((resolve, reject) => {
    chosen.subscribe((choice) =>
      load(choice, catalogued).then((loaded) => {
        // A later choice may have overtaken this one.
        if (choice !== chosen.value) return;
        language.value = loaded;
        resolve();
      }, reject),
    );
  });
}
