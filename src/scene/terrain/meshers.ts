import type { PoolWorker, WorkerPool } from "../../base/worker-pool.ts";
import { attributesOf } from "../drawing/shape.ts";
import { type CutMesh, meshCut } from "./mesher.ts";
import type { Patch } from "./patch.ts";
import type { Style, TilePlans } from "./plan.ts";

// Both ends of a mesher's thread. Nothing that this file imports may bring in three.js.

export interface MeshTask {
  readonly patch: Patch;
  readonly plans: TilePlans;
  readonly style: Style;
}

export type Meshers = WorkerPool<MeshTask, CutMesh>;

/** The whole program of a mesher's worker. What it throws reaches the page as the worker's error. */
export function serveMeshTasks(): void {
  addEventListener("message", ({ data }: MessageEvent<MeshTask>) => {
    const mesh = meshCut(data.patch, data.plans, data.style);
    const shapes = [...[...mesh.layers, ...mesh.faces].map(({ shape }) => shape), ...(mesh.water ? [mesh.water] : [])];
    const arrays = shapes.flatMap((shape) => [shape.indices, ...attributesOf(shape).map(([, values]) => values)]);
    postMessage(mesh, { transfer: [mesh.bed, ...arrays].map(({ buffer }) => buffer) });
  });
}

/** `script` is a module that calls `serveMeshTasks`. */
export function startMesher(script: URL): PoolWorker<MeshTask, CutMesh> {
  const worker = new Worker(script, { type: "module" });
  return {
    run: (task) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message ?? "the mesher's script could not be loaded"));
        };
        worker.postMessage(task);
      }),
    dispose: () => worker.terminate(),
  };
}
