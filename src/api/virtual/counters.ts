import type { Scope } from "../core/scope.ts";
import { Panel } from "./panel.ts";
import { Stand, type Standing } from "./stand.ts";

export interface SurfaceCounters {
  readonly live: number;
  readonly culled: number;
  readonly uploads: number;
  /** The client's frames so far, to hold `uploads` against. */
  readonly frames: number;
}

export interface EntityCounters {
  readonly placed: number;
  readonly waiting: number;
}

function everything({ callers }: Scope): Standing[] {
  return [...callers.scopes].flatMap((scope) => scope.single(Stand).all);
}

export function surfaceCounters(scope: Scope): SurfaceCounters {
  const panels = everything(scope).filter(({ kind }) => kind === "widget");
  return {
    live: panels.length,
    culled: panels.filter(({ placed, prop }) => !placed || !prop.corners).length,
    uploads: panels.reduce((sum, { handle }) => sum + Panel.stageOf(handle as Panel).uploads, 0),
    frames: scope.client.profiler.frameNumber,
  };
}

export function entityCounters(scope: Scope): EntityCounters {
  const fixed = everything(scope).filter(({ anchor }) => typeof anchor !== "number");
  const placed = fixed.filter((thing) => thing.placed).length;
  return { placed, waiting: fixed.length - placed };
}
