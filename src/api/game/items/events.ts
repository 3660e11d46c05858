import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";

export type ItemEvents = Record<never, never>;

export function itemSources(_scope: Scope): Sources<ItemEvents> {
  return {};
}
