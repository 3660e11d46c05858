import { FoodModel } from "../../../game/models/character/food.ts";
import { isOpen, type QuestEntry, QuestLogModel } from "../../../game/models/character/quests.ts";
import { StudyModel } from "../../../game/models/character/study.ts";
import { WoundsModel } from "../../../game/models/character/wounds.ts";
import type { Sources } from "../../core/events.ts";
import type { Scope } from "../../core/scope.ts";
import type { Session } from "../../session.ts";
import { type FightEvents, fightSources } from "../combat/events.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Food } from "./food.ts";
import { changeDetector, type Lookout, newsOf } from "./news.ts";
import { type Quest, Quests } from "./quests.ts";
import { partOf } from "./reach.ts";
import { CharacterSheet } from "./sheet.ts";
import { Study, type StudySlot } from "./study.ts";
import { type Wound, Wounds } from "./wounds.ts";

export interface CharacterEvents extends FightEvents {
  /** The food event bar, the hunger or a satiation has changed. */
  FepChanged(food: Food, session: Session): void;
  /** A curiosity has come or gone, or its numbers have arrived. It gets all that are being studied. */
  StudyChanged(slots: StudySlot[], session: Session): void;
  /** A wound has come, changed or healed. It gets all that there are. */
  WoundChanged(wounds: Wound[], session: Session): void;
  /** An open quest has come into the log, as all do when a character enters the world. */
  QuestAdded(quest: Quest, session: Session): void;
  /** A quest that was open is done. */
  QuestCompleted(quest: Quest, session: Session): void;
  /** A quest that was open has failed. */
  QuestFailed(quest: Quest, session: Session): void;
}

function foodLookout(within: SessionScope): Lookout<CharacterEvents> {
  const differs = changeDetector();
  return {
    *look() {
      const food = within.single(CharacterSheet).food();
      const satiations = food?.satiation().list();
      if (differs([food?.info(), satiations?.map((each) => each.info())]) && food) yield ["FepChanged", food];
    },
  };
}

function studyLookout(within: SessionScope): Lookout<CharacterEvents> {
  const differs = changeDetector();
  return {
    *look() {
      const slots = within.single(Study).curiosity().list();
      const ids = partOf(within, StudyModel)?.items.map(({ id }) => id) ?? [];
      const values = slots.map((slot) => ({ ...slot.info(), progress: undefined }));
      if (differs([ids, values])) yield ["StudyChanged", slots];
    },
  };
}

function woundLookout(within: SessionScope): Lookout<CharacterEvents> {
  const differs = changeDetector();
  return {
    *look() {
      const wounds = within.single(Wounds).list();
      if (differs(wounds.map((wound) => wound.info()))) yield ["WoundChanged", wounds];
    },
  };
}

function questLookout(within: SessionScope): Lookout<CharacterEvents> {
  let known = new Map<number, QuestEntry>();
  return {
    *look() {
      const before = known;
      known = new Map(partOf(within, QuestLogModel)?.quests.map((entry) => [entry.id, entry]));
      for (const [id, entry] of known) {
        const earlier = before.get(id);
        if (isOpen(entry) === (earlier !== undefined && isOpen(earlier))) continue;
        const quest = within.single(Quests).get(id)!;
        if (isOpen(entry)) yield ["QuestAdded", quest];
        else if (entry.status === "done") yield ["QuestCompleted", quest];
        else if (entry.status === "failed") yield ["QuestFailed", quest];
      }
    },
  };
}

export function characterSources(scope: Scope): Sources<CharacterEvents> {
  const quests = newsOf(scope, [QuestLogModel], questLookout);
  return {
    FepChanged: newsOf(scope, [FoodModel], foodLookout)("FepChanged"),
    StudyChanged: newsOf(scope, [StudyModel], studyLookout)("StudyChanged"),
    WoundChanged: newsOf(scope, [WoundsModel], woundLookout)("WoundChanged"),
    QuestAdded: quests("QuestAdded"),
    QuestCompleted: quests("QuestCompleted"),
    QuestFailed: quests("QuestFailed"),
    ...fightSources(scope),
  };
}
