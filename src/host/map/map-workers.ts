import { Worker } from "node:worker_threads";
import type { Report } from "../../base/errors.ts";
import type { MapLine, MapLineListener, MapService } from "../../client/map/line.ts";
import { packageFile } from "../package-files.ts";

/** Gives each client that opens a map a thread for its files, so that neither frames nor the game's traffic wait for a disk. */
export class MapWorkers implements MapService {
  readonly #lines = new Map<MapLine, Promise<unknown>>();
  /** A page that is reloaded must not find its own earlier self writing the map. */
  #closings: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly home: string,
    private readonly report: Report,
  ) {}

  connect(listener: MapLineListener): MapLine {
    const started = this.#closings.then(() => {
      const worker = new Worker(packageFile("dist", "map.worker.js"), {
        workerData: { home: this.home },
        execArgv: [],
        // Its garbage is short-lived, and many sessions share this process's memory.
        resourceLimits: { maxYoungGenerationSizeMb: 8 },
      });
      return worker.on("message", listener.frame).on("error", (error) => this.report("the map's thread", error));
    });
    const ended = started
      .then((worker) => new Promise((resolve) => worker.once("exit", resolve)))
      .then(() => {
        this.#lines.delete(line);
        listener.lost();
      });
    const post = (frame: Uint8Array | null): void => void started.then((worker) => worker.postMessage(frame));
    const line: MapLine = {
      send: post,
      close: () => {
        post(null);
        this.#closings = Promise.all([this.#closings, ended]);
      },
    };
    this.#lines.set(line, ended);
    return line;
  }

  /** What has been sent is saved first. */
  async close(): Promise<void> {
    for (const line of this.#lines.keys()) line.close();
    await Promise.all(this.#lines.values());
  }
}
