import type { JSX } from "preact";
import { usePosition } from "../../play/position.ts";
import { leadText } from "../../play/rival.ts";
import type { Session } from "../../play/session.ts";
import { useWatch } from "../../watchable.ts";

/** How far the player is ahead of a challenge's rival, at the same point of the run. */
export function Lead({ session, scoreAt }: { session: Session; scoreAt(position: number): number }): JSX.Element {
  const { stage, take } = session;
  const { rules } = stage.game;

  useWatch(stage.status);
  const lead = rules.status(take.play.state).score - scoreAt(usePosition(session, () => true));
  return (
    <div class="remark" data-lead={lead}>
      <dt>Challenge</dt>
      <dd>{leadText(lead)}</dd>
    </div>
  );
}
