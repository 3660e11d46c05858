import { parentPort, workerData } from "node:worker_threads";
import { prehash } from "../../protocol/auth/prehash.ts";

parentPort?.postMessage(prehash(workerData.password, workerData.spec));
