import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";

export class Sounds extends Handle {}

declareVerbs(Sounds, "Sounds", {});
