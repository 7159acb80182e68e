import type { JSX } from "preact";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { Illustration } from "../../../platform/ui/illustration.tsx";

/** A line of a list of the class `balloons-powers`. */
export function HelpRow({ picture, name, about }: { picture: Sprite; name: string; about: string }): JSX.Element {
  return (
    <li>
      <Illustration field={picture} sprites={[[picture]]} />
      <div>
        <p>{name}</p>
        <p class="muted">{about}</p>
      </div>
    </li>
  );
}
