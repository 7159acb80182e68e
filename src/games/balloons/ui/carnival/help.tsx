import type { JSX } from "preact";
import { NEWEST_CARNIVAL } from "../../rules/carnival/tuning.ts";
import { text } from "../../text/en.ts";
import { specials } from "../../view/carnival/kind-art.ts";
import { HelpRow } from "../help-row.tsx";

const { about, kinds } = text.carnival.help;

export function CarnivalHelp(): JSX.Element {
  return (
    <>
      <h3>{text.carnival.name()}</h3>
      <p>{about({ lives: NEWEST_CARNIVAL.lives })}</p>
      <ul class="balloons-powers">
        {(Object.keys(kinds) as (keyof typeof kinds)[]).map((kind) => (
          <HelpRow
            key={kind}
            picture={specials(kind)(kind === "bomber" ? 1 : 0)}
            name={kinds[kind].name()}
            about={kinds[kind].about()}
          />
        ))}
      </ul>
    </>
  );
}
