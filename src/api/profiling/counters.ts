import { lerp } from "../../base/geometry.ts";
import type { ClientHost } from "../core/host.ts";

/** In bytes. A browser that does not tell the size of its heap leaves all of them out. */
export interface Memory {
  readonly heapUsed: number;
  readonly heapFree: number;
  readonly heapTotal: number;
  readonly heapMax: number;
  /** Estimated from the heap's growth between reads, so it is absent at first. */
  readonly allocPerFrame?: number | undefined;
}

export interface LoaderCounters {
  /** Resources that wait for their turn. */
  readonly queued: number;
  /** Resources that are being fetched. */
  readonly loading: number;
  /** The two together. */
  readonly resQueue: number;
  readonly resLoaded: number;
  /** The background workers, where there are any. */
  readonly defer?: { readonly queued: number; readonly busy: number; readonly poolSize: number } | undefined;
}

/** The weight of the newest estimate. */
const SMOOTHING = 0.25;

/** Reads the heap, and estimates how much of it a frame takes. */
export class Allocation {
  #last: { readonly used: number; readonly frame: number } | undefined;
  #perFrame: number | undefined;

  constructor(private readonly client: ClientHost) {}

  sample(): Memory | undefined {
    const heap = this.client.memory();
    if (!heap) return undefined;
    const { used, total, limit } = heap;
    const frame = this.client.profiler.frameNumber;
    const last = this.#last;
    // A heap that shrank was collected meanwhile, and tells nothing.
    if (last && frame > last.frame && used >= last.used) {
      const perFrame = (used - last.used) / (frame - last.frame);
      this.#perFrame = Math.round(lerp(this.#perFrame ?? perFrame, perFrame, SMOOTHING));
    }
    if (frame !== last?.frame) this.#last = { used, frame };
    return { heapUsed: used, heapFree: total - used, heapTotal: total, heapMax: limit, allocPerFrame: this.#perFrame };
  }
}

export function loaderCounters({ pools, views }: ClientHost): LoaderCounters {
  const total = (key: "queued" | "loading" | "loaded"): number =>
    pools.reduce((sum, { counters }) => sum + counters[key], 0);
  const [queued, loading] = [total("queued"), total("loading")];
  return {
    queued,
    loading,
    resQueue: queued + loading,
    resLoaded: total("loaded"),
    defer: views?.statistics().workers,
  };
}
