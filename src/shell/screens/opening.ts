import { useLayoutEffect } from "preact/hooks";
import { mentionsCode } from "../../core/code-text.ts";
import { withoutComments } from "../../core/lines.ts";
import { findCode } from "../../core/share-code.ts";
import { gameOf, verifyCode } from "../../core/verify.ts";
import { looksLikeBackup, readText } from "../../platform/files.ts";
import { findGame } from "../data/modes.ts";
import { isForTable } from "../play/daily/chat.ts";
import { DAILY_ROUTE, parseRoute, ROOM_ROUTE } from "../play/route.ts";
import { problem } from "../text/problems.ts";
import { useTakeChat } from "./daily/chat-report.tsx";
import { droppedOrPasted } from "./drop-and-paste.ts";
import { useLobbies } from "./lobby.tsx";
import { useArchive, useGames, useLauncher, useMessages, useNavigation } from "./services.ts";
import { useRestoreBackup } from "./storage-news.tsx";

/** Opens whatever was pasted or dropped: a backup, a shared run, a link to a game, or a game's own file. */
export function useOpenText(): (given: string, fileName?: string) => Promise<void> {
  const games = useGames();
  const { ruleBooks } = useArchive();
  const { route, go } = useNavigation();
  const restoreBackup = useRestoreBackup();
  const takeChat = useTakeChat();
  const lobbyFor = useLobbies();

  return async (given, fileName) => {
    const message = withoutComments(given);
    const linked = parseRoute(/#\/\S*/.exec(message)?.[0] ?? "");
    const inFront = findGame(games, route.value.game);
    if (looksLikeBackup(given)) {
      await restoreBackup(given);
    } else if (mentionsCode(message) && (await isForTable(given))) {
      await takeChat(given);
    } else if (mentionsCode(message)) {
      go({ game: gameOf(await verifyCode(ruleBooks, given)), code: findCode(given) });
    } else if (findGame(games, linked.game) || linked.game === DAILY_ROUTE || linked.game === ROOM_ROUTE) {
      go(linked);
    } else if (inFront?.openText) {
      await inFront.openText(given, lobbyFor(inFront), fileName);
    } else {
      throw problem("unknownText");
    }
  };
}

/** Opens what is dropped or pasted, and whatever was before the games were unpacked. */
export function useDropAndPaste(): void {
  const { inHand, viewer, pause } = useLauncher();
  const { noticingBadInput } = useMessages();
  const openText = useOpenText();

  function open(given: File | { pasted: string } | undefined): void {
    if (given instanceof File) {
      pause();
      noticingBadInput(async () => openText(await readText(given), given.name));
    } else if (given && !inHand.value && !viewer.value && !document.querySelector("dialog")) {
      noticingBadInput(() => openText(given.pasted));
    }
  }

  useLayoutEffect(() => droppedOrPasted.subscribe(open), []);
}
