import type { JSX } from "preact";
import type { Lobby } from "../game.ts";
import { common } from "../text/en.ts";
import { type Campaign, isOpen, likelyStop, type Stop, starsOn, stopsOf } from "./progress.ts";
import { StarTotal } from "./stars.tsx";
import { Tile } from "./tile.tsx";

/** Starts a stop in the puzzle slot, so that an ordinary run goes on waiting. Leaving it leads back to the map. */
export const startStop = <Options,>(lobby: Lobby<Options>, { screen }: Campaign<Options>, stop: Stop<Options>): void =>
  lobby.start(stop.options, { kind: "puzzle", from: screen });

interface CampaignMapProps<Options> {
  campaign: Campaign<Options>;
  lobby: Lobby<Options>;
}

/** A campaign's chapters and their tiles, for a `Page` of the class `campaign`. */
export function CampaignMap<Options>({ campaign, lobby }: CampaignMapProps<Options>): JSX.Element {
  const { results } = lobby;
  const stops = stopsOf(campaign);
  const stars = starsOn(stops, results);
  const places = new Map<string | undefined, number>(stops.map(({ board }, index) => [board, index]));
  // A stop played from a friend's link says nothing about where the player has got to.
  const lastPlayed = results.findLast(({ board, kind }) => kind === "puzzle" && places.has(board));
  const waiting = places.get(lobby.waitingBoard);
  const openedEarly = waiting !== undefined && lobby.isWaitingWon ? waiting + 1 : undefined;
  const current = waiting ?? likelyStop(stars, places.get(lastPlayed?.board) ?? -1);

  function tileOf(stop: Stop<Options>): JSX.Element {
    const index = stops.indexOf(stop);
    return (
      <Tile
        key={index}
        picture={stop.picture(stars[index] > 0)}
        title={stop.title()}
        caption={index === waiting ? common.inProgress() : stop.caption?.()}
        stars={stars[index]}
        isLocked={index !== waiting && index !== openedEarly && !isOpen(stars, index)}
        isCurrent={index === current}
        onClick={() => startStop(lobby, campaign, stop)}
      />
    );
  }

  return (
    <>
      {campaign.chapters.map((chapter, index) => (
        <section key={index} class="chapter">
          <h2>{chapter.name()}</h2>
          <StarTotal stars={chapter.stops.map((stop) => stars[stops.indexOf(stop)])} />
          <p class="muted">{chapter.about()}</p>
          <div class="tiles">{chapter.stops.map(tileOf)}</div>
        </section>
      ))}
    </>
  );
}
