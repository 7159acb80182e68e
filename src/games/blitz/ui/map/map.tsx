import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CampaignMap } from "../../../../platform/campaign/map.tsx";
import type { Lobby } from "../../../../platform/game.ts";
import { ImportDialog } from "../../../../platform/ui/import-dialog.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { CAMPAIGN, collectionsIn, importSet } from "../../data/collections.ts";
import { MAX_LEVELS } from "../../levels/level-file.ts";
import type { Options } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { bookmark, setBookmark } from "../bookmark.ts";
import { collectionNames } from "../names.ts";
import { type LobbyProps, MAP_SCREEN } from "../screens.ts";
import { puzzleCampaign } from "./campaign.tsx";
import { SetMap } from "./set-map.tsx";

/** Imports a level set and shows it on the map. */
export async function openLevels(
  file: string,
  lobby: Pick<Lobby<Options>, "store" | "open" | "notify">,
  fileName?: string,
): Promise<void> {
  const imported = await importSet(lobby.store, file, fileName);
  if (!imported) return;
  const { id, count, isNew } = imported;
  setBookmark(id);
  lobby.open(MAP_SCREEN);
  lobby.notify(isNew ? text.map.imported({ count }) : text.map.alreadyImported());
}

export function PuzzleMap({ lobby }: LobbyProps): JSX.Element {
  const isImporting = useSignal(false);
  const collections = collectionsIn(lobby.store);
  const names = collectionNames(collections);
  const shown = collections.find(({ id }) => id === bookmark.value.collection) ?? collections[0];

  return (
    <Page title={text.map.title()} class="campaign" onBack={() => lobby.back()}>
      <nav class="puzzle-sets" aria-label={text.map.sets()}>
        {collections.map((collection) => (
          <button
            key={collection.id}
            type="button"
            aria-pressed={collection === shown}
            onClick={() => setBookmark(collection.id)}
          >
            {names.get(collection.id)}
          </button>
        ))}
      </nav>
      {shown.id === CAMPAIGN ? (
        <CampaignMap lobby={lobby} campaign={puzzleCampaign} />
      ) : (
        <SetMap
          key={shown.id}
          lobby={lobby}
          collection={shown}
          name={names.get(shown.id) as string}
          onImport={() => (isImporting.value = true)}
        />
      )}
      {isImporting.value && (
        <ImportDialog
          title={text.map.importTitle()}
          onText={(file, fileName) => openLevels(file, lobby, fileName)}
          onClose={() => (isImporting.value = false)}
        >
          {text.map.importPrompt({ count: MAX_LEVELS })}
        </ImportDialog>
      )}
    </Page>
  );
}
