import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, withCommas } from "../../../../core/text.ts";
import type { Lobby } from "../../../../platform/game.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../../platform/ui/import-dialog.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { useRenderAgain } from "../../../../platform/ui/render-again.ts";
import { bookmark, CAMPAIGN, collectionsIn, importSet } from "../../data/collections.ts";
import { campaign } from "../../levels/campaign/campaign.ts";
import { MAX_LEVELS } from "../../levels/level-file.ts";
import { starsOn } from "../../levels/progress.ts";
import type { Options } from "../../rules/options.ts";
import { PUZZLE_ICONS } from "../puzzle/icons.ts";
import { EDITOR_SCREEN, type LobbyProps, MAP_SCREEN } from "../puzzle/launch.ts";
import { CampaignMap, StarTotal } from "./campaign-map.tsx";
import { SetMap } from "./set-map.tsx";

/** Imports a level set and shows it on the map. */
export function openLevels(text: string, lobby: Lobby<Options>, fileName?: string): void {
  const { id, count, isNew } = importSet(lobby.store, text, fileName);
  Object.assign(bookmark, { collection: id, index: -1 });
  lobby.open(MAP_SCREEN);
  lobby.notify(isNew ? `Imported ${counted(count, "level")}.` : "You have this set already.");
}

/** The way in, for the game's menu. */
export function PuzzlesButton({ lobby }: LobbyProps): JSX.Element {
  return (
    <Button icon={PUZZLE_ICONS.map} onClick={() => lobby.open(MAP_SCREEN)}>
      Puzzles <StarTotal stars={starsOn(campaign, lobby.results)} />
    </Button>
  );
}

export function PuzzleMap({ lobby }: LobbyProps): JSX.Element {
  const [isImporting, setImporting] = useState(false);
  const refresh = useRenderAgain();
  const collections = collectionsIn(lobby.store);
  const shown = collections.find(({ id }) => id === bookmark.collection) ?? collections[0];

  function show(id: string): void {
    Object.assign(bookmark, { collection: id, index: -1 });
    refresh();
  }

  return (
    <Page
      title="Puzzles"
      class="puzzle-map"
      onBack={() => lobby.open()}
      tools={
        <>
          <Button icon={ICONS.open} onClick={() => setImporting(true)}>
            Import
          </Button>
          <Button icon={PUZZLE_ICONS.pencil} onClick={() => lobby.open(EDITOR_SCREEN)}>
            Editor
          </Button>
        </>
      }
    >
      <nav class="puzzle-sets" aria-label="Sets">
        {collections.map(({ id, name }) => (
          <button key={id} type="button" aria-pressed={id === shown.id} onClick={() => show(id)}>
            {name}
          </button>
        ))}
      </nav>
      {shown.id === CAMPAIGN ? (
        <CampaignMap lobby={lobby} collection={shown} />
      ) : (
        <SetMap key={shown.id} lobby={lobby} collection={shown} onDeleted={refresh} />
      )}
      {isImporting && (
        <ImportDialog
          title="Import levels"
          onText={(text, fileName) => openLevels(text, lobby, fileName)}
          onClose={() => setImporting(false)}
        >
          Paste a set of up to {withCommas(MAX_LEVELS)} levels in Frozen Bubble's text format.
        </ImportDialog>
      )}
    </Page>
  );
}
