import type { JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { IconButton } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { toggleMute } from "../data/settings.ts";
import { text } from "../text/en.ts";
import { openDialog } from "./dialogs.ts";
import { useSettings } from "./services.ts";
import { SettingsDialog } from "./settings/settings.tsx";

export function MuteButton(): JSX.Element {
  const settings = useSettings();
  const { muted } = settings.current.value;
  const icon = muted ? ICONS.muted : ICONS.sound;
  return <IconButton icon={icon} label={text.buttons.mute()} pressed={muted} onClick={() => toggleMute(settings)} />;
}

export function SettingsButton({ game }: { game?: Game }): JSX.Element {
  return (
    <IconButton
      icon={ICONS.settings}
      label={text.buttons.settings()}
      onClick={() => openDialog(<SettingsDialog game={game} />)}
    />
  );
}
