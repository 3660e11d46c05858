import { Profiler } from "../../base/profiler.ts";
import type { ProfileFrame } from "../../base/profiler-frame.ts";
import type { ClientHost } from "../core/host.ts";
import { sumOf } from "./frames.ts";
import type { Digest, Ledger } from "./ledger.ts";

export interface OverheadTier {
  readonly name: string;
  readonly ms: number;
  readonly share: number;
  readonly modelledMs: number;
  readonly method: "model";
  /** Probes in a frame. */
  readonly hits: number;
}

/** Means per frame, in milliseconds. The probes' cost is their number times the timed cost of one. */
export interface Overhead {
  readonly totalMs: number;
  readonly shareOfFrame: number;
  readonly budget: number;
  readonly withinBudget: boolean;
  readonly method: "model";
  /** Filing each frame, timed directly. */
  readonly aggregatorMs: number;
  readonly probeMs: number;
  readonly frameMs: number;
  readonly armedFrames: number;
  /** These three are 0: no frame is run without its probes for comparison. */
  readonly controlFrames: number;
  readonly periods: number;
  readonly periodsNeeded: number;
  readonly ringFrames: number;
  /** By position and by name. */
  readonly tiers: readonly OverheadTier[];
}

/** Of the frame's time. */
const BUDGET = 0.05;
/** Enough to outlast the coarsest step of a browser's clock many times. */
const CALIBRATION_PROBES = 4000;

const TIERS: Readonly<Record<string, (hits: Digest["hits"]) => number>> = {
  frame: ({ phase }) => phase,
  addons: ({ addon, scope }) => addon + scope,
  widgets: ({ tick, draw }) => tick + draw,
  passes: ({ section }) => section,
  // The renderer counts its calls whether or not it is profiled.
  gl: () => 0,
};

/** Times the probes, once, on a profiler of its own. */
export class OverheadModel {
  readonly #msPerProbe: number;

  constructor(private readonly client: ClientHost) {
    const { clock } = client;
    const trial = new Profiler(clock, 1);
    trial.enabled = true;
    trial.beginFrame();
    const start = clock.now();
    for (let probe = 0; probe < CALIBRATION_PROBES; probe++) trial.end(trial.begin("calibration"));
    this.#msPerProbe = (clock.now() - start) / CALIBRATION_PROBES;
  }

  of(frames: readonly ProfileFrame[], ledger: Ledger): Overhead {
    const mean = (amount: (frame: ProfileFrame) => number): number => sumOf(frames, amount) / frames.length;
    const frameMs = mean(({ ms }) => ms);
    const shareOf = (ms: number): number => (frameMs > 0 ? ms / frameMs : 0);
    const aggregatorMs = mean((frame) => ledger.of(frame).filingMs);
    const tiers = Object.entries(TIERS).map(([name, count]): OverheadTier => {
      const hits = mean((frame) => count(ledger.of(frame).hits));
      const ms = hits * this.#msPerProbe + (name === "frame" ? aggregatorMs : 0);
      return { name, ms, share: shareOf(ms), modelledMs: ms, method: "model", hits };
    });
    const totalMs = sumOf(tiers, ({ ms }) => ms);
    return {
      ...{ totalMs, shareOfFrame: shareOf(totalMs), budget: BUDGET, withinBudget: shareOf(totalMs) <= BUDGET },
      ...{ aggregatorMs, probeMs: totalMs - aggregatorMs, frameMs, ringFrames: this.client.profiler.historyLength },
      ...{ armedFrames: frames.length, controlFrames: 0, periods: 0, periodsNeeded: 0 },
      method: "model",
      tiers: Object.assign(tiers, Object.fromEntries(tiers.map((tier) => [tier.name, tier]))),
    };
  }
}
