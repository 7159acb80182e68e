import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { useArcade } from "../../arcade.ts";
import { leavePlay } from "../../play/launcher.tsx";

/** The two ways out of a run: to the screen that it was started from, and home. */
export function LeaveButtons(): JSX.Element {
  const arcade = useArcade();
  const { screen, code } = arcade.route.value;
  return (
    <>
      <Button icon={ICONS.back} onClick={() => leavePlay(arcade)}>
        {screen || code ? "Back" : "Menu"}
      </Button>
      <Button icon={ICONS.home} onClick={() => arcade.go({})}>
        Home
      </Button>
    </>
  );
}
