import type { JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { buttonLabel } from "../../platform/input/gamepads.ts";
import { Button } from "../../platform/ui/button.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { useArcade } from "../arcade.ts";
import { commandsOf, keysInForce } from "../play/commands.ts";
import { KeyCaps } from "./settings/key-settings.tsx";

function HelpDialog({ game }: { game: Game }): JSX.Element {
  const { settings, closeDialog } = useArcade();
  const keys = keysInForce(settings.value, game);
  return (
    <Dialog title="How to play" onClose={closeDialog}>
      <div class="columns help">
        <game.Help />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard or gamepad has to be able to scroll down to it */}
        <table class="table" tabIndex={0}>
          <thead>
            <tr>
              <th>Control</th>
              <th>Keys</th>
              <th>Gamepad</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(commandsOf(game)).map(([name, { label, pad }]) => (
              <tr key={name}>
                <th scope="row">{label}</th>
                <td>
                  <KeyCaps keys={name === "pause" ? [...keys[name], "Escape"] : keys[name]} />
                </td>
                <td>{pad.map(buttonLabel).join(", ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

export function HelpButton({ game }: { game: Game }): JSX.Element {
  const { dialog } = useArcade();
  return (
    <Button icon={ICONS.help} onClick={() => dialog.set(<HelpDialog game={game} />)}>
      Help
    </Button>
  );
}
