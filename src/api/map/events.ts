import type { Sources } from "../core/events.ts";
import type { Scope } from "../core/scope.ts";

export type MapEvents = Record<never, never>;

export function mapSources(_scope: Scope): Sources<MapEvents> {
  return {};
}
