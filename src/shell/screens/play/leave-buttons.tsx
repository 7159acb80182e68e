import type { JSX } from "preact";
import { common } from "../../../platform/text/en.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { text } from "../../text/en.ts";
import { useLauncher, useNavigation } from "../services.ts";

/** The two ways out of a run: to the screen that it was started from, and home. */
export function LeaveButtons(): JSX.Element {
  const { route, go } = useNavigation();
  const { leave } = useLauncher();
  const { screen, code } = route.value;
  return (
    <>
      <Button icon={ICONS.back} onClick={leave}>
        {screen || code ? common.back() : text.buttons.menu()}
      </Button>
      <Button icon={ICONS.home} onClick={() => go({})}>
        {text.buttons.home()}
      </Button>
    </>
  );
}
