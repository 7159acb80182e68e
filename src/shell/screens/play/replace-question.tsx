import type { JSX } from "preact";
import type { Run } from "../../../core/run.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { useArcade } from "../../arcade.ts";
import { runTitle } from "../run-title.ts";

interface ReplaceQuestionProps {
  game: Game;
  waiting: Run;
  onReplace(): void;
  onKeep(): void;
}

export function ReplaceQuestion({ game, waiting, onReplace, onKeep }: ReplaceQuestionProps): JSX.Element {
  const { closeDialog } = useArcade();
  return (
    <Dialog title="Start a new game?" onClose={closeDialog}>
      <p>You have a game waiting ({runTitle(game, waiting)}). A new one takes its place.</p>
      <div class="row">
        <Button primary onClick={onKeep}>
          Keep my game
        </Button>
        <Button onClick={onReplace}>Start new game</Button>
      </div>
    </Dialog>
  );
}
