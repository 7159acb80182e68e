// All of the arcade but home: the games, and the services and screens that need them.
import type { ReadonlySignal, Signal } from "@preact/signals";
import { createRooms } from "#rooms";
import { games } from "../games/list.ts";
import type { Device } from "../platform/input/controls.ts";
import { learnKeyboardLayout } from "../platform/input/keys.ts";
import { createSpeaker } from "../platform/sound/speaker.ts";
import type { Disk } from "../platform/storage/disk.ts";
import {
  connectGamepads,
  connectSound,
  keepScreenOnInPlay,
  pauseOnRotation,
  pauseWhenAway,
  reportScreens,
} from "./browser-events.ts";
import { openArchive } from "./data/archive.ts";
import { createMedalTargets } from "./play/daily/medal-targets.ts";
import { createLauncher } from "./play/launcher.ts";
import { createLocalMatches } from "./play/match/local-matches.ts";
import { createMessages } from "./play/messages.ts";
import type { Navigation } from "./play/navigation.ts";
import { Overlays, screenOf } from "./screens/beyond-home.tsx";
import { closeDialog, dialog } from "./screens/dialogs.ts";
import { homeFittings } from "./screens/home/fittings.tsx";
import type { Rest } from "./screens/services.ts";
import { storageNews } from "./screens/storage-news.tsx";
import { followOtherTabs, protectStorage } from "./storage-events.ts";
import { text } from "./text/en.ts";

interface Begun {
  disk: Disk;
  navigation: Navigation;
  date: ReadonlySignal<string>;
  device: Signal<Device>;
  calm: ReadonlySignal<boolean>;
  /** Resolves once the player's language is in force. */
  worded: Promise<void>;
}

export async function startRest({ disk, navigation, date, device, calm, worded }: Begun): Promise<Rest> {
  const messages = createMessages();
  const archive = openArchive(
    games,
    () => disk,
    (trouble) => worded.then(() => messages.notify(text.trouble[trouble]())),
    (refusal) => (storageNews.value = refusal),
  );
  const { settings } = archive;
  const caughtUp = Promise.allSettled([archive.catchUp()]);
  const speaker = createSpeaker();
  const surroundings = { settings, speaker, device, calm, announce: messages.announce };
  const launcher = createLauncher({
    surroundings,
    navigation,
    keeping: archive,
    noticingBadInput: messages.noticingBadInput,
    notify: messages.notify,
    isDialogOpen: () => dialog.value !== undefined || storageNews.value !== undefined,
  });
  const localMatches = createLocalMatches(archive.matches, navigation, launcher, messages.notify);
  const dailies = { date, targetsOf: createMedalTargets(archive.store) };
  const rooms = createRooms({ games, archive, navigation, launcher, notify: messages.notify });

  navigation.route.subscribe(closeDialog);
  launcher.inHand.subscribe(closeDialog);
  connectSound(speaker, settings.current);
  connectGamepads(launcher, device, speaker);
  learnKeyboardLayout();
  reportScreens(navigation, launcher);
  keepScreenOnInPlay(launcher, device);
  pauseOnRotation(launcher);
  pauseWhenAway(launcher);
  followOtherTabs(archive);
  protectStorage(archive.history, launcher.session);

  await caughtUp;
  const services = { games, archive, surroundings, navigation, launcher, localMatches, rooms, dailies, messages };
  return { services, screen: () => screenOf(services), Overlays, ...homeFittings(services) };
}
