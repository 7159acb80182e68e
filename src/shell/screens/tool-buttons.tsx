import type { JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { IconButton } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { toggleMute, useArcade } from "../arcade.ts";
import { useWatch } from "../watchable.ts";
import { SettingsDialog } from "./settings/settings.tsx";

export function MuteButton(): JSX.Element {
  const arcade = useArcade();
  const { muted } = useWatch(arcade.settings);
  const icon = muted ? ICONS.muted : ICONS.sound;
  return <IconButton icon={icon} label="Mute" pressed={muted} onClick={() => toggleMute(arcade)} />;
}

export function SettingsButton({ game }: { game?: Game }): JSX.Element {
  const { dialog } = useArcade();
  return (
    <IconButton icon={ICONS.settings} label="Settings" onClick={() => dialog.set(<SettingsDialog game={game} />)} />
  );
}
