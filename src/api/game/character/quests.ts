import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";

export class Quests extends Handle {
  constructor(within: SessionScope) {
    super(within.scope);
  }
}

declareVerbs(Quests, "Quests", {});
