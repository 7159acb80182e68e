// Home, and no more: whatever this file imports is unpacked and run before anything shows.
import "./screens/styles/index.css";
import { computed, signal } from "@preact/signals";
import { render } from "preact";
import { listings } from "../games/listings.ts";
import { clickWithAnyFinger, dropCarriedOverInput } from "../platform/input/page-presses.ts";
import { browserDisk } from "../platform/storage/browser-disk.ts";
import { afterPaint } from "../platform/tasks.ts";
import { survivePageTranslation } from "../platform/ui/page-translation.ts";
import { glanceAtArchive } from "./data/archive.ts";
import { hasReleasedValues } from "./data/released-storage.ts";
import { followDevice } from "./follow-device.ts";
import { followLanguage } from "./follow-language.ts";
import { followDate } from "./play/daily/date.ts";
import { createNavigation } from "./play/navigation.ts";
import { App } from "./screens/app.tsx";
import { followAppearance } from "./screens/appearance.ts";
import { catchDropsAndPastes } from "./screens/drop-and-paste.ts";
import type { HomeServices, Rest } from "./screens/services.ts";

const disk = browserDisk();
const navigation = createNavigation(listings.length === 1 ? { game: listings[0].id } : {});
// What Popcade 1.0 stored can be moved in only by the games' rules.
const isHomeFirst = !navigation.route.value.game && !hasReleasedValues(disk);
const glance = glanceAtArchive(disk);
const glanced = isHomeFirst ? glance.catchUp() : undefined;
const date = followDate();

const rest = signal<Rest>();
let waiting: ((rest: Rest) => void) | undefined;

function withRest(act: (rest: Rest) => void): void {
  if (rest.value) act(rest.value);
  else waiting = act;
}

const services = computed((): HomeServices => {
  const archive = rest.value?.services.archive ?? glance;
  return { listings, archive, navigation, date, rest: rest.value, withRest };
});
const settings = computed(() => services.value.archive.settings.current.value);
const { calm } = followAppearance(settings);
const device = followDevice();

dropCarriedOverInput();
clickWithAnyFinger();
catchDropsAndPastes();
survivePageTranslation(document.body);

// Canvas text is painted once, so its fonts have to be ready first. They are inline, and load at once. Asked for from
// the module's own top level, they would have an attached debugger parse the whole script again, for a stack trace.
const fontsLoaded = Promise.resolve().then(() => Promise.allSettled([...document.fonts].map((font) => font.load())));

const imported = Promise.resolve()
  .then((): unknown => isHomeFirst && shown.then(afterPaint))
  .then(() => import("./rest.ts"));
const started: Promise<void> = imported.then(async ({ startRest }) => {
  rest.value = await startRest({ disk, navigation, date, device, calm, worded });
});
started.then(() => waiting && withRest(waiting));

const worded: Promise<void> = Promise.allSettled([glanced ?? started]).then(() => followLanguage(settings, imported));
const shown: Promise<void> = Promise.allSettled([worded, fontsLoaded]).then(() =>
  render(<App services={services} />, document.getElementById("app") as HTMLElement),
);
