import type { ProfileFrame } from "../../base/profiler-frame.ts";
import { callback, check, nilable, opaque, optional, whole } from "../core/checks.ts";
import { ApiError, Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import { type EntityCounters, entityCounters, type SurfaceCounters, surfaceCounters } from "../virtual/counters.ts";
import { Allocation, type LoaderCounters, loaderCounters, type Memory } from "./counters.ts";
import {
  type FrameSample,
  type LatestFrame,
  latestOf,
  type Passes,
  passesOf,
  sampledFrames,
  sampleOf,
} from "./frames.ts";
import { type AddonRows, Ledger } from "./ledger.ts";
import { ProfileScope } from "./marker.ts";
import { type Overhead, OverheadModel } from "./overhead.ts";
import { type TextCacheCounters, textCacheOf } from "./text-cache.ts";
import { type WidgetCosts, widgetCostsOf } from "./widgets.ts";

export interface GlCounters {
  readonly drawCalls: number;
  readonly triangles: number;
  readonly frameno: number;
}

export interface RenderCounters {
  /** The draw calls of the latest frame. */
  readonly drawSlots: number;
  readonly programs: number;
  /** How many meshes and textures the GPU holds. */
  readonly vram: Readonly<Record<"vertices" | "textures", { readonly objects: number }>>;
}

export interface SessionCounters {
  /** Sessions that are logged in. */
  readonly live: number;
  readonly addonsLive: number;
}

/** A scope names a section of code. More than this means that names are being made from data. */
const MAX_SCOPES = 256;
const MAX_NAME_LENGTH = 200;
const CONSOLE_ID = "(console)";

/**
 * Where the frames' time goes. Every read gives a plain table, times are milliseconds, and **a key that was not
 * measured is absent**. The reads that need profiling give an empty table while the `profiling` option is off.
 */
export class Profiling extends Handle {
  readonly #scopes = new Map<string, ProfileScope>();

  /** The frame that has just ended. Needs profiling. */
  frame(): Partial<LatestFrame> {
    const frame = this.#latest;
    return frame ? latestOf(this.scope.client, frame, this.#ledger.of(frame).addonsMs) : {};
  }

  /** The last `count` frames, or all of the 600 that are kept, oldest first. Needs profiling. */
  history(count?: number): FrameSample[] {
    const frames = this.#frames;
    const wanted = frames.slice(Math.max(0, frames.length - (count ?? frames.length)));
    return wanted.map((frame) => sampleOf(frame, this.#ledger.of(frame).addonsMs));
  }

  /** What each addon and the console cost, the dearest first. Means and peaks are over the history. Needs profiling. */
  addons(): AddonRows {
    const listed = [...this.scope.callers.scopes].filter(({ caller, time }) => caller.addon || time > 0);
    const ids = listed.map(({ caller }) => caller.name);
    return this.#ledger.addons(this.#frames, new Set([...ids, CONSOLE_ID]));
  }

  /** The widgets that were ticked or drawn in the latest frame shown. Unchanged ones are not drawn. Needs profiling. */
  widgets(): Partial<WidgetCosts> {
    const frame = this.#frames.findLast(({ shown }) => shown);
    return frame ? widgetCostsOf(frame) : {};
  }

  /**
   * The passes `shadow`, `scene` and `ui2d` of the newest frame whose GPU times are known, or without timer queries,
   * of the latest. The interface is not drawn with WebGL, so its `gpuMs` is 0. Needs profiling.
   */
  passes(): Passes {
    return passesOf(this.#frames);
  }

  /** What the latest frame gave the GPU to draw. Needs profiling, and a world on screen. */
  gl(): Partial<GlCounters> {
    const [frame, scene] = [this.#latest, this.#scene];
    return frame && scene ? { drawCalls: scene.calls, triangles: scene.triangles, frameno: frame.number } : {};
  }

  /** What profiling itself costs. Needs profiling. */
  overhead(): Partial<Overhead> {
    return this.#latest ? this.scope.shared(OverheadModel).of(this.#frames, this.#ledger) : {};
  }

  /** Empties the history, and with it the means and peaks. */
  reset(): this {
    this.scope.client.profiler.reset();
    return this;
  }

  /** The JavaScript heap, which Lua's values are part of. */
  memory(): Partial<Memory> {
    return this.scope.shared(Allocation).sample() ?? {};
  }

  /** The traffic of the session on screen. In a window the figures are those of the read before. */
  net(): Readonly<Record<string, number>> {
    return { ...this.scope.client.current?.game.link.counters };
  }

  /** The loading of resources, and the background workers. */
  loader(): LoaderCounters {
    return loaderCounters(this.scope.client);
  }

  /** The 3D view. Empty without a world on screen. */
  render(): Partial<RenderCounters> {
    if (!this.#scene) return {};
    const { calls, programs, geometries, textures } = this.#scene;
    return { drawSlots: calls, programs, vram: { vertices: { objects: geometries }, textures: { objects: textures } } };
  }

  /** How many sessions and addons are running. */
  session(): SessionCounters {
    const addons = [...this.scope.callers.scopes].filter(({ caller }) => caller.addon);
    return { live: this.scope.client.sessions.length, addonsLive: addons.length };
  }

  /** The caller's cache of laid-out text, and all addons' together. */
  textcache(): TextCacheCounters {
    return textCacheOf(this.scope);
  }

  /** Widgets that addons have stood in the world: how many there are, how many are out of view, and how often they were redrawn. */
  surfaces(): SurfaceCounters {
    return surfaceCounters(this.scope);
  }

  /** Things that addons have stood in the world at a place: those whose ground is there, and those that wait for it. */
  entities(): EntityCounters {
    return entityCounters(this.scope);
  }

  /** A named section to `begin` and `finish`. An addon may have 256 names. */
  section(name: string): ProfileScope {
    return this.#named("scope", name);
  }

  /** Calls `fn` inside the scope of that name, whether or not profiling is on, and gives what it returns. */
  measure(name: string, fn: (...args: never[]) => unknown, ...args: unknown[]): unknown {
    const section = this.#named("measure", name).begin();
    try {
      return this.scope.language.forward(fn, args);
    } finally {
      section.finish();
    }
  }

  #named(verb: string, name: string): ProfileScope {
    let section = this.#scopes.get(name);
    if (!section) {
      if (this.#scopes.size >= MAX_SCOPES)
        throw new ApiError(`Profiling.${verb}: an addon may name ${MAX_SCOPES} scopes.`);
      section = new ProfileScope(this.scope, name);
      this.#scopes.set(name, section);
    }
    return section;
  }

  get #frames(): readonly ProfileFrame[] {
    return sampledFrames(this.scope.client);
  }

  get #latest(): ProfileFrame | undefined {
    return this.#frames.at(-1);
  }

  get #ledger(): Ledger {
    return this.scope.shared(Ledger);
  }

  get #scene() {
    const { current, views } = this.scope.client;
    return current?.game.inWorld ? views?.statistics() : undefined;
  }
}

const scopeName = check<string>(
  `a name of 1 to ${MAX_NAME_LENGTH} characters`,
  (value) => typeof value === "string" && value !== "" && value.length <= MAX_NAME_LENGTH,
);

declareVerbs(Profiling, "Profiling", {
  history: { args: [["count", optional(whole(0, Number.MAX_SAFE_INTEGER))]] },
  section: { luaName: "scope", args: [["name", scopeName]] },
  measure: {
    args: [
      ["name", scopeName],
      ["fn", callback<(...args: never[]) => unknown>()],
    ],
    rest: ["args", nilable(opaque)],
  },
});
