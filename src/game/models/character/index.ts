import type { ModelClasses } from "../../server/model.ts";
import { ActionRowModel } from "../combat/action-row.ts";
import { OpponentsModel, PeaceModel } from "../combat/opponents.ts";
import { SchoolsModel } from "../combat/schools.ts";
import { CharacterModel } from "./character.ts";
import { FoodModel } from "./food.ts";
import { QuestPointerModel } from "./quest-pointer.ts";
import { OpenQuestModel, QuestLogModel } from "./quests.ts";
import { LearningModel } from "./skills.ts";
import { StudyModel } from "./study.ts";
import { OpenWoundModel, WoundsModel } from "./wounds.ts";

export const CHARACTER_MODELS: ModelClasses = {
  chr: CharacterModel,
  battr: FoodModel,
  sattr: StudyModel,
  skill: LearningModel,
  credo: LearningModel,
  expls: LearningModel,
  wounds: WoundsModel,
  wound: OpenWoundModel,
  quests: QuestLogModel,
  quest: OpenQuestModel,
  "ui/locptr": QuestPointerModel,
  fmg: SchoolsModel,
  frv: OpponentsModel,
  fsess: ActionRowModel,
  give: PeaceModel,
};
