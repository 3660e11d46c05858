import type { ModelClasses } from "../../server/model.ts";

export const SERVED_MODELS: ModelClasses = {};
