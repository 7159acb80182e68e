import type { JSX } from "preact";
import type { Medal } from "../../../core/medals.ts";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { dailyText } from "../../text/daily.ts";
import type { Award } from "../services.ts";

/** Each has a mark of its own, for those who cannot tell the metals apart. */
const MARKS: Record<Award, string> = {
  gold: ICONS.star,
  silver: "m12 4.5 6 7.5-6 7.5L6 12Z",
  bronze: "M12 7.5a4.5 4.5 0 1 0 .01 0Z",
  done: ICONS.check,
  open: ICONS.play,
};

export function Coin({ award }: { award: Award }): JSX.Element {
  return (
    <svg class="coin" data-award={award} viewBox="-8 -8 40 40" aria-hidden="true">
      <circle cx="12" cy="12" r="18.5" />
      {isMedal(award) && <path class="glint" d="M-1 8A13.6 13.6 0 0 1 8-1" />}
      <path d={MARKS[award]} />
    </svg>
  );
}

const isMedal = (award: Award): award is Medal => award !== "done" && award !== "open";

export const awardName = (award: Award): string | undefined => (isMedal(award) ? dailyText.medals[award]() : undefined);
