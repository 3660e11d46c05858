import type { ModelClass, ServerModel } from "../../../game/server/model.ts";
import { ApiError } from "../../core/handle.ts";
import type { SessionScope } from "../session-scope.ts";

/** The session's part of that kind, such as its quest log, while the server has it up. */
export function partOf<Model extends ServerModel>(within: SessionScope, kind: ModelClass<Model>): Model | undefined {
  return within.game?.models.newest(kind);
}

/** `lacking` finishes the error's sentence. */
export function required<T>(found: T | undefined, verb: string, lacking: string): T {
  if (found === undefined) throw new ApiError(`${verb}: ${lacking}.`);
  return found;
}
