import { answerWith } from "../../../platform/workers.ts";
import { type Level, startOf } from "../levels/level.ts";
import { isEnoughForPar } from "../solver/par.ts";
import { solve } from "../solver/solver.ts";

answerWith((level: Level) => solve(startOf(level), isEnoughForPar));
