import type { JSX } from "preact";
import { range } from "../../core/numbers.ts";
import { common } from "../text/en.ts";
import { ICONS, Icon } from "../ui/icon.tsx";
import { MAX_STARS } from "./progress.ts";

/** `awarded` makes them large, and pops them in one by one, for a game-over card. */
export function Stars({ count, awarded }: { count: number; awarded?: boolean }): JSX.Element {
  const label = common.stars.spoken({ won: count, count: MAX_STARS });
  return (
    <span class={awarded ? "stars awarded" : "stars"} role="img" aria-label={label}>
      {range(MAX_STARS).map((star) => (
        <Icon key={star} path={ICONS.star} filled={star < count} />
      ))}
    </span>
  );
}

export function StarTotal({ stars }: { stars: readonly number[] }): JSX.Element {
  const won = stars.reduce((sum, count) => sum + count, 0);
  const most = MAX_STARS * stars.length;
  return (
    <span class="stars" role="img" aria-label={common.stars.spoken({ won, count: most })}>
      <Icon path={ICONS.star} filled />
      {common.stars.short({ won, most })}
    </span>
  );
}
