import type { ModelClasses } from "../../server/model.ts";
import { RosterModel, SPECIES } from "./roster.ts";
import { SurveyModel } from "./survey.ts";

export const SERVED_MODELS: ModelClasses = {
  ...Object.fromEntries(Object.keys(SPECIES).map((kind) => [kind, RosterModel])),
  "ui/surv": SurveyModel,
};
