import { parentPort, workerData } from "node:worker_threads";
import { createLearner, type Round } from "./learner.ts";

const learn = createLearner(workerData);

parentPort?.on("message", (round: Round) => parentPort?.postMessage(learn(round)));
