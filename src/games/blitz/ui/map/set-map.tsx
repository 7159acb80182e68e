import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { range } from "../../../../core/numbers.ts";
import { StarTotal } from "../../../../platform/campaign/stars.tsx";
import { Tile } from "../../../../platform/campaign/tile.tsx";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { type Collection, MINE } from "../../data/collections.ts";
import { beginDraft, isUnsaved } from "../../data/drafts.ts";
import { settledStarsOn } from "../../data/progress.ts";
import { contentId, drafts, importedSets, oldestFirst, savedLevels } from "../../data/shelves.ts";
import type { Level } from "../../levels/level.ts";
import { parOf } from "../../play/pars.ts";
import { text } from "../../text/en.ts";
import { bookmark } from "../bookmark.ts";
import { exportLevels } from "../export-levels.ts";
import { PUZZLE_ICONS } from "../icons.ts";
import { launch } from "../launch.ts";
import { levelName } from "../names.ts";
import { EDITOR_SCREEN, type LobbyProps } from "../screens.ts";
import { DeleteDialog, type Deletion } from "./delete-dialog.tsx";
import { RenameDialog } from "./rename-dialog.tsx";
import { Thumbnail } from "./thumbnail.tsx";

const PAGE_SIZE = 100;

interface SetMapProps extends LobbyProps {
  collection: Collection;
  name: string;
  onImport(): void;
}

/** An imported set, or the player's own puzzles with their drafts. Every level is open. */
export function SetMap({ lobby, collection, name, onImport }: SetMapProps): JSX.Element {
  const { store } = lobby;
  const { id, levels } = collection;
  const mark = bookmark.value;
  const current = mark.collection === id && mark.index < levels.length ? mark.index : -1;
  const pageStart = useSignal(Math.max(0, current - (current % PAGE_SIZE)));
  const first = pageStart.value;
  const deletion = useSignal<Deletion>();
  const isRenaming = useSignal(false);
  const isMine = id === MINE;
  const stars = settledStarsOn(levels, lobby.results, parOf);
  const unsaved = isMine ? oldestFirst(store, drafts).filter(([, draft]) => isUnsaved(store, draft)) : [];

  function edit(level?: Level, replaces?: string): void {
    beginDraft(store, level, replaces);
    lobby.open(EDITOR_SCREEN);
  }

  function deleteButton(level: Level, title: string, isDraft?: boolean): JSX.Element {
    const label = text.deleting[isDraft ? "draft" : "level"]({ name: title });
    const target = { name: title, isDraft, shelves: [savedLevels, drafts], id: contentId(level) };
    return <IconButton icon={PUZZLE_ICONS.bin} label={label} onClick={() => (deletion.value = target)} />;
  }

  return (
    <section class="chapter">
      <h2>{name}</h2>
      {levels.length > 0 && <StarTotal stars={stars} />}
      <p class="muted">{levels.length > 0 ? text.map.levels({ count: levels.length }) : text.map.noneSaved()}</p>
      <div class="row">
        {isMine && (
          <Button primary icon={PUZZLE_ICONS.plus} onClick={() => edit()}>
            {text.map.newPuzzle()}
          </Button>
        )}
        <div class="quiet-row puzzle-set-tools">
          {isMine ? (
            <Button icon={ICONS.open} onClick={onImport}>
              {text.map.import()}
            </Button>
          ) : (
            <>
              <Button icon={PUZZLE_ICONS.pencil} onClick={() => (isRenaming.value = true)}>
                {text.renaming.title()}
              </Button>
              <Button icon={PUZZLE_ICONS.bin} onClick={() => (deletion.value = { name, shelves: [importedSets], id })}>
                {text.deleting.set()}
              </Button>
            </>
          )}
          <Button icon={ICONS.save} disabled={levels.length === 0} onClick={() => exportLevels(name, levels)}>
            {text.map.export()}
          </Button>
        </div>
        {levels.length > PAGE_SIZE && (
          <select
            aria-label={text.map.pages()}
            value={first}
            onChange={(event) => (pageStart.value = Number(event.currentTarget.value))}
          >
            {range(Math.ceil(levels.length / PAGE_SIZE)).map((page) => (
              <option key={page} value={page * PAGE_SIZE}>
                {text.map.page({
                  first: String(page * PAGE_SIZE + 1),
                  last: String(Math.min(levels.length, (page + 1) * PAGE_SIZE)),
                })}
              </option>
            ))}
          </select>
        )}
      </div>
      <div class="tiles puzzle-shelf">
        {unsaved.map(([draftId, { level, replaces }]) => (
          <div key={draftId}>
            <button type="button" class="tile" onClick={() => edit(level, replaces)}>
              <span class="tile-picture">
                <Thumbnail level={level} />
              </span>
              <span class="tile-title">{level.title ?? text.names.untitled()}</span>{" "}
              <span class="tile-caption">{text.map.draft()}</span>
            </button>
            <div class="puzzle-tile-tools">{deleteButton(level, level.title ?? text.names.untitled(), true)}</div>
          </div>
        ))}
        {levels.slice(first, first + PAGE_SIZE).map((level, offset) => {
          const index = first + offset;
          const title = level.title ?? levelName(index + 1);
          return (
            <div key={index}>
              <Tile
                picture={<Thumbnail level={level} />}
                title={title}
                caption={level.title && text.map.number({ number: String(index + 1) })}
                stars={stars[index]}
                isCurrent={index === current}
                onClick={() => launch(lobby, collection, index)}
              />
              <div class="puzzle-tile-tools">
                <IconButton
                  icon={PUZZLE_ICONS.pencil}
                  label={text.map[isMine ? "edit" : "editCopy"]({ name: title })}
                  onClick={() => edit(level, isMine ? contentId(level) : undefined)}
                />
                {isMine && deleteButton(level, title)}
              </div>
            </div>
          );
        })}
      </div>
      {deletion.value && (
        <DeleteDialog lobby={lobby} deletion={deletion.value} onClose={() => (deletion.value = undefined)} />
      )}
      {isRenaming.value && (
        <RenameDialog lobby={lobby} id={id} name={name} onClose={() => (isRenaming.value = false)} />
      )}
    </section>
  );
}
