import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";

export type CharacterEvents = Record<never, never>;

export function characterSources(_scope: Scope): Sources<CharacterEvents> {
  return {};
}
