import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";

export class ExploredMap extends Handle {}

declareVerbs(ExploredMap, "ExploredMap", {});
