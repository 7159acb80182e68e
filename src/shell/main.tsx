import "./screens/styles/index.css";
import { render } from "preact";
import { createRooms } from "#rooms";
import { games } from "../games/list.ts";
import { createSpeaker } from "../platform/sound/speaker.ts";
import { browserDisk } from "../platform/storage/browser-disk.ts";
import { survivePageTranslation } from "../platform/ui/page-translation.ts";
import {
  connectGamepads,
  connectSound,
  followDevice,
  guardPresses,
  keepScreenOnInPlay,
  pauseOnRotation,
  pauseWhenAway,
} from "./browser-events.ts";
import { openArchive } from "./data/archive.ts";
import { followLanguage } from "./follow-language.ts";
import { followDate } from "./play/daily/date.ts";
import { createMedalTargets } from "./play/daily/medal-targets.ts";
import { createLauncher } from "./play/launcher.ts";
import { createLocalMatches } from "./play/match/local-matches.ts";
import { createMessages } from "./play/messages.ts";
import { createNavigation } from "./play/navigation.ts";
import { App } from "./screens/app.tsx";
import { followAppearance } from "./screens/appearance.ts";
import { closeDialog, dialog } from "./screens/dialogs.ts";
import { ServicesContext } from "./screens/services.ts";
import { storageNews } from "./screens/storage-news.tsx";
import { followOtherTabs, protectStorage } from "./storage-events.ts";
import { text } from "./text/en.ts";

const messages = createMessages();
const archive = openArchive(
  games,
  browserDisk,
  (trouble) => worded.then(() => messages.notify(text.trouble[trouble]())),
  (refusal) => (storageNews.value = refusal),
);
const { settings } = archive;
const worded: Promise<void> = Promise.allSettled([archive.catchUp()]).then(() => followLanguage(settings.current));
const speaker = createSpeaker();
const device = followDevice();
const { calm } = followAppearance(settings.current);
const surroundings = { settings, speaker, device, calm, announce: messages.announce };
const navigation = createNavigation(games.length === 1 ? { game: games[0].id } : {});
const launcher = createLauncher({
  surroundings,
  navigation,
  keeping: archive,
  noticingBadInput: messages.noticingBadInput,
  notify: messages.notify,
  isDialogOpen: () => dialog.value !== undefined || storageNews.value !== undefined,
});
const localMatches = createLocalMatches(archive.matches, navigation, launcher, messages.notify);
const dailies = { date: followDate(), targetsOf: createMedalTargets(archive.store) };
const rooms = createRooms({ games, archive, navigation, launcher, notify: messages.notify });

navigation.route.subscribe(closeDialog);
launcher.inHand.subscribe(closeDialog);
connectSound(speaker, settings.current);
connectGamepads(launcher, device, speaker);
guardPresses(navigation, launcher);
keepScreenOnInPlay(launcher, device);
pauseOnRotation(launcher);
pauseWhenAway(launcher);
followOtherTabs(archive);
protectStorage(archive.history, launcher.session);

survivePageTranslation(document.body);

// Canvas text is painted once, so its fonts have to be ready first. They are inline, and load at once. Asked for from
// the module's own top level, they would have an attached debugger parse the whole script again, for a stack trace.
const fontsLoaded = Promise.resolve().then(() => Promise.allSettled([...document.fonts].map((font) => font.load())));

Promise.allSettled([worded, fontsLoaded]).then(() => {
  render(
    <ServicesContext.Provider
      value={{ games, archive, surroundings, navigation, launcher, localMatches, rooms, dailies, messages }}
    >
      <App />
    </ServicesContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
});
