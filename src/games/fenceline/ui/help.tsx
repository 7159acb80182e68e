import type { JSX } from "preact";
import { withCommas } from "../../../core/text.ts";
import { Illustration } from "../../../platform/ui/illustration.tsx";
import { ENEMIES, firstLevelOf } from "../rules/enemies.ts";
import type { Enemy } from "../rules/state.ts";
import { RULES_VERSION, TUNING } from "../rules/tuning.ts";
import { PORTRAITS } from "../view/enemy-art.ts";

const tuning = TUNING[RULES_VERSION];
const FRAME = { width: 21, height: 17, pixelArt: true };

const HABITS: Readonly<Record<Enemy, string>> = {
  pterodactyl: "A pterodactyl breaks any open fence that it touches.",
  crawler: "A crawler patrols the edge. Step inland to let it pass.",
  fuse: "A fuse burns along your fence if you stall for a second.",
  mole: `A mole gnaws land open. Fence it in for ${withCommas(tuning.molePoints)} points.`,
};

function EnemyRow({ enemy }: { enemy: Enemy }): JSX.Element {
  const level = firstLevelOf(tuning, enemy);
  return (
    <li>
      <Illustration field={FRAME} sprites={[[PORTRAITS[enemy]]]} ground="--sky" />
      <span>
        {HABITS[enemy]} {level > 1 && <span class="muted">From level {level}.</span>}
      </span>
    </li>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <p>
        Walk into the open to draw a fence, and reach a wall to close it. Any side with no pterodactyl becomes your
        land. Fill the bar to clear the level.
      </p>
      <ul class="fenceline-enemies">
        {ENEMIES.map((enemy) => (
          <EnemyRow key={enemy} enemy={enemy} />
        ))}
      </ul>
      <ul>
        <li>Big claims pay far more than small ones.</li>
        <li>A fence drawn slowly all the way pays double.</li>
        <li>Walk back along a fence to take it up.</li>
        <li>You gain a life after every {tuning.levelsPerExtraLife} levels.</li>
        <li>By touch, drag anywhere and turn without lifting, or choose the pad when paused.</li>
      </ul>
    </>
  );
}
