import type { JSX } from "preact";
import { range } from "../../../core/numbers.ts";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { MAX_STARS } from "../solver/par.ts";
import { text } from "../text/en.ts";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="puzzle-stars" role="img" aria-label={text.stars.spoken({ won: count, count: MAX_STARS })}>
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
    <span class="puzzle-stars" role="img" aria-label={text.stars.spoken({ won, count: most })}>
      <Icon path={ICONS.star} filled />
      {text.stars.short({ won, most })}
    </span>
  );
}
