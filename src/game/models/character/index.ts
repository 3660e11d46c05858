import type { ModelClasses } from "../../server/model.ts";

export const CHARACTER_MODELS: ModelClasses = {};
