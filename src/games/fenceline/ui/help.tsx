import type { JSX } from "preact";
import type { Words } from "../../../platform/text/catalogue.ts";
import { Illustration } from "../../../platform/ui/illustration.tsx";
import { ENEMIES, firstLevelOf } from "../rules/enemies.ts";
import type { Enemy } from "../rules/state.ts";
import { RULES_VERSION, TUNING } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { PORTRAITS } from "../view/enemy-art.ts";
import { LESSON_PORTRAITS } from "../view/expedition-art.ts";

const EXPLAINED = ["stars", "speed", "freeze", "shield", "parting", "wasp", "spitter", "dragon"] as const;

const tuning = TUNING[RULES_VERSION];
const FRAME = { width: 21, height: 17, pixelArt: true };

const HABITS: Readonly<Record<Enemy, Words>> = {
  ...text.help.habits,
  mole: () => text.help.habits.mole({ count: tuning.molePoints }),
};

function EnemyRow({ enemy }: { enemy: Enemy }): JSX.Element {
  const level = firstLevelOf(tuning, enemy);
  return (
    <li>
      <Illustration field={FRAME} sprites={[[PORTRAITS[enemy]]]} ground="--sky" />
      <span>
        {HABITS[enemy]()} {level > 1 && <span class="muted">{text.help.fromLevel({ level })}</span>}
      </span>
    </li>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <p>{text.help.goal()}</p>
      <ul class="fenceline-enemies">
        {ENEMIES.map((enemy) => (
          <EnemyRow key={enemy} enemy={enemy} />
        ))}
      </ul>
      <ul>
        <li>{text.help.bigClaims()}</li>
        <li>{text.help.slowFences()}</li>
        <li>{text.help.takingUp()}</li>
        <li>{text.help.extraLives({ count: tuning.levelsPerExtraLife })}</li>
        <li>{text.help.touch()}</li>
      </ul>
      <h3>{text.expedition.name()}</h3>
      <ul class="fenceline-enemies">
        {EXPLAINED.map((lesson) => (
          <li key={lesson}>
            <Illustration field={FRAME} sprites={[[LESSON_PORTRAITS[lesson]]]} ground="--sky" />
            <span>{text.expedition.help[lesson]()}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
