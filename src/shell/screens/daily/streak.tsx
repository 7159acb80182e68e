import type { JSX } from "preact";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { dailyStreak, type Streak } from "../../data/daily/streak.ts";
import { dailyText } from "../../text/daily.ts";
import { useArchive, useHomeServices } from "../services.ts";

export const useStreak = (): Streak => dailyStreak(useArchive().history.results.value, useHomeServices().date.value);

export function StreakBadge(): JSX.Element | null {
  const count = useStreak().length;
  if (count === 0) return null;
  return (
    <p class="streak">
      <Icon path={ICONS.flame} filled /> {dailyText.streak({ count })}
    </p>
  );
}
