import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../../../core/numbers.ts";
import { counted } from "../../../../core/text.ts";
import type { Shelf } from "../../../../platform/storage/store.ts";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { Dialog } from "../../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { bookmark, contentId, exportLevels, MINE, oldestFirst } from "../../data/collections.ts";
import { beginDraft, isUnsaved } from "../../data/drafts.ts";
import { drafts, importedSets, savedLevels } from "../../data/shelves.ts";
import type { Level } from "../../levels/level.ts";
import { starsOn } from "../../levels/progress.ts";
import { PUZZLE_ICONS } from "../puzzle/icons.ts";
import { EDITOR_SCREEN, useLauncher } from "../puzzle/launch.ts";
import { type CollectionProps, StarTotal } from "./campaign-map.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import { Tile } from "./tile.tsx";

const PAGE_SIZE = 100;

/** Something that the player has asked to delete. */
interface Doomed {
  name: string;
  shelves: Shelf[];
  id: string;
}

/** An imported set, or the player's own puzzles with their drafts. Every level is open. */
export function SetMap({ lobby, collection, onDeleted }: CollectionProps & { onDeleted(): void }): JSX.Element {
  const { store } = lobby;
  const { id, name, levels } = collection;
  const { launch, isBusy } = useLauncher(lobby);
  const current = bookmark.collection === id && bookmark.index < levels.length ? bookmark.index : -1;
  const [first, setFirst] = useState(Math.max(0, current - (current % PAGE_SIZE)));
  const [doomed, setDoomed] = useState<Doomed>();
  const isMine = id === MINE;
  const stars = starsOn(levels, lobby.results);
  const unsaved = isMine ? oldestFirst(store, drafts).filter(([, draft]) => isUnsaved(store, draft)) : [];

  function edit(level?: Level, replaces?: string): void {
    beginDraft(store, level, replaces);
    lobby.open(EDITOR_SCREEN);
  }

  function deleteButton(level: Level, levelName: string): JSX.Element {
    const target = { name: levelName, shelves: [savedLevels, drafts], id: contentId(level) };
    return <IconButton icon={PUZZLE_ICONS.bin} label={`Delete ${levelName}`} onClick={() => setDoomed(target)} />;
  }

  function destroy(target: Doomed): void {
    for (const shelf of target.shelves) store.remove(shelf, target.id);
    setDoomed(undefined);
    onDeleted();
  }

  return (
    <section class="puzzle-chapter">
      <h2>{name}</h2>
      {levels.length > 0 && <StarTotal stars={stars} />}
      <p class="muted">
        {levels.length > 0 ? counted(levels.length, "level") : "Puzzles that you save are kept here."}
      </p>
      <div class="row">
        {isMine ? (
          <Button primary icon={PUZZLE_ICONS.plus} onClick={() => edit()}>
            New puzzle
          </Button>
        ) : (
          <Button icon={PUZZLE_ICONS.bin} onClick={() => setDoomed({ name, shelves: [importedSets], id })}>
            Delete set
          </Button>
        )}
        <Button icon={ICONS.save} disabled={levels.length === 0} onClick={() => exportLevels(name, levels)}>
          Export
        </Button>
        {levels.length > PAGE_SIZE && (
          <select aria-label="Levels" value={first} onChange={(event) => setFirst(Number(event.currentTarget.value))}>
            {range(Math.ceil(levels.length / PAGE_SIZE)).map((page) => (
              <option key={page} value={page * PAGE_SIZE}>
                {`${page * PAGE_SIZE + 1} to ${Math.min(levels.length, (page + 1) * PAGE_SIZE)}`}
              </option>
            ))}
          </select>
        )}
      </div>
      <div class="puzzle-tiles">
        {unsaved.map(([draftId, { level, replaces }]) => (
          <div key={draftId}>
            <button type="button" class="puzzle-tile" onClick={() => edit(level, replaces)}>
              <Thumbnail level={level} />
              <span class="puzzle-name">{level.title ?? "Untitled"}</span> <span class="puzzle-par">Draft</span>
            </button>
            <div class="puzzle-tile-tools">{deleteButton(level, `the draft of ${level.title ?? "Untitled"}`)}</div>
          </div>
        ))}
        {levels.slice(first, first + PAGE_SIZE).map((level, offset) => {
          const index = first + offset;
          const levelName = level.title ?? `Level ${index + 1}`;
          return (
            <div key={index}>
              <Tile
                level={level}
                number={index + 1}
                stars={stars[index]}
                isCurrent={index === current}
                isBusy={isBusy && index === current}
                onClick={() => launch(collection, index)}
              />
              <div class="puzzle-tile-tools">
                <IconButton
                  icon={PUZZLE_ICONS.pencil}
                  label={isMine ? `Edit ${levelName}` : `Edit a copy of ${levelName}`}
                  onClick={() => edit(level, isMine ? contentId(level) : undefined)}
                />
                {isMine && deleteButton(level, levelName)}
              </div>
            </div>
          );
        })}
      </div>
      {doomed && (
        <Dialog title="Delete it?" onClose={() => setDoomed(undefined)}>
          <p>This deletes {doomed.name} for good. The stars that you won are kept.</p>
          <div class="row">
            <Button onClick={() => destroy(doomed)}>Delete</Button>
            <Button primary onClick={() => setDoomed(undefined)}>
              Keep it
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
