import { answerWith } from "../../../platform/workers.ts";
import { runTask } from "../solver/task.ts";

answerWith(runTask);
