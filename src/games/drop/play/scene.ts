import { h } from "preact";
import type { Cabinet, Scene } from "../../../platform/scene.ts";
import { hasMove, isCleared } from "../rules/board.ts";
import { openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { bubblesLeft, isSameBoard } from "../rules/position.ts";
import type { Pop, State } from "../rules/state.ts";
import { Overlay } from "../ui/overlay.tsx";
import { Panel } from "../ui/panel.tsx";
import { fitCamera, zoomed } from "../view/camera.ts";
import type { Motion } from "../view/motion.ts";
import { createControls } from "./controls.ts";
import { createHints } from "./hints.ts";
import { afterSteps, popSound, SOUNDS } from "./sounds.ts";
import { describeBoard, describeCell, describePop, describeProgress } from "./speech.ts";
import { createTable } from "./table.ts";

export function createScene(cabinet: Cabinet<State, Options>): Scene<Pop> {
  const table = createTable(cabinet);
  const { view, marks } = table;
  const hints = createHints(table);
  const controls = createControls(table, hints.ask);
  let shownBubbles: number | undefined;

  function soundMotion({ landsAt, closesAt }: Motion): void {
    if (landsAt) cabinet.play(afterSteps(landsAt, SOUNDS.fall));
    if (closesAt) cabinet.play(afterSteps(closesAt, SOUNDS.close));
  }

  function boardChanged(news: string): void {
    const { state } = cabinet;
    shownBubbles = bubblesLeft(state.board);
    hints.cancel();
    controls.reselect();
    cabinet.render();
    if (cabinet.watching) return;
    cabinet.announce(
      marks.cursor && hasMove(state.board) ? `${news} Now on ${describeCell(state, marks.cursor)}` : news,
    );
  }

  return {
    controls,
    layout(space) {
      const before = view.camera;
      const fitted = fitCamera(space, cabinet.state.board);
      const isSameField = fitted.field.width === before.field.width && fitted.field.height === before.field.height;
      if (!isSameField) table.look(zoomed(fitted, before.cell / before.fittedCell, fitted.corner));
      return view.camera.field;
    },
    reset() {
      const { board } = cabinet.state;
      const isUndo = shownBubbles !== undefined && bubblesLeft(board) > shownBubbles && !cabinet.watching;
      view.show(board, !cabinet.watching && isSameBoard(board, openingOf(cabinet.setup).board));
      if (isUndo) cabinet.play(SOUNDS.undo);
      boardChanged(isUndo ? `Undone. ${describeProgress(cabinet.state)}` : describeBoard(cabinet.state));
    },
    show(pops) {
      const pop = pops.at(-1);
      if (!pop) return;
      const { board } = cabinet.state;
      const motion = view.pop(pop, board);
      cabinet.play(popSound(pop.group.length));
      soundMotion(motion);
      if (isCleared(board)) cabinet.play(afterSteps(motion.steps / 2, SOUNDS.cleared));
      else if (!hasMove(board)) cabinet.play(afterSteps(motion.steps, SOUNDS.noMoves));
      cabinet.vibrate(hasMove(board) ? Math.min(60, 6 + 2 * pop.group.length) : 120);
      boardChanged(describePop(pop, cabinet.state));
    },
    step: view.step,
    spritesAhead: () => view.spritesFor(cabinet.state.board),
    draw: (painter, blend) => view.draw(painter, blend, hasMove(cabinet.state.board) ? marks : {}),
    Panel: () => h(Panel, { table, press: controls.press }),
    Overlay: () => h(Overlay, { table, press: controls.press }),
    dispose: hints.cancel,
  };
}
