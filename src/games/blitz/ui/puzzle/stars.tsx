import type { JSX } from "preact";
import { range } from "../../../../core/numbers.ts";
import { ICONS, Icon } from "../../../../platform/ui/icon.tsx";
import { MAX_STARS } from "../../solver/par.ts";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="puzzle-stars" role="img" aria-label={`${count} of ${MAX_STARS} stars`}>
      {range(MAX_STARS).map((star) => (
        <Icon key={star} path={ICONS.star} filled={star < count} />
      ))}
    </span>
  );
}
