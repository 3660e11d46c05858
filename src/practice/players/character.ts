import type { Point } from "../../base/geometry.ts";
import { type Figure, GEAR_MODELS, person, SLOT } from "../art/catalogue/index.ts";
import { firstSchools } from "../combat/schools.ts";
import type { Entity } from "../game/objects/entity.ts";
import { Item } from "../items/item.ts";
import { Grid, Store } from "../items/store.ts";
import { type BarSlot, FIRST_BAR } from "../screen/action-bar.ts";
import { Sheet } from "../sheet/sheet.ts";
import { studyRefusal } from "../sheet/study.ts";
import type { Acquaintance } from "../social/kin.ts";

const PACK = { w: 6, h: 4 };
const STUDY = { w: 4, h: 4 };
const FIRST_SILVER = 12;

/** What outlasts a session, for as long as the server runs. */
export class Character {
  readonly pack = new Grid(PACK);
  readonly hand = new Store(() => []);
  readonly worn = new Store((item) => item.type.gear?.ways.map((cells) => ({ cells, placement: cells })) ?? [], {
    deed: "equip",
  });
  readonly study: Grid = new Grid(STUDY, { refusal: (item) => studyRefusal(this, item) });
  readonly sheet = new Sheet(this.worn);
  readonly schools = firstSchools();
  /** The action bar, by slot. */
  readonly bar = new Map<number, BarSlot>(FIRST_BAR);
  /** By id. */
  readonly acquaintances = new Map<number, Acquaintance>();
  /** How often each deed has been done: see `Task`. */
  readonly deeds = new Map<string, number>();
  /** Its buildings, building sites and stockpiles. */
  readonly built = new Set<Entity>();
  /** When each quest of the story ended, in seconds. The next one is open. */
  readonly questsEnded: { readonly time: number; readonly skipped: boolean }[] = [];
  /** Whoever knows it becomes kin without asking. */
  secret = "";
  /** The name by which new acquaintances know it. */
  shownName: string;
  /** Where it last left the world, and when, in seconds. */
  left?: { readonly position: Point; readonly angle: number; readonly time: number };

  constructor(
    /** How other players' kin lists and chat know it. */
    readonly id: number,
    readonly name: string,
    /** The argument of `person`. */
    private readonly look: number,
  ) {
    this.shownName = name;
    const [belt, waterskin, silver] = [new Item("belt"), new Item("waterskin"), new Item("silver")];
    waterskin.litres = waterskin.type.litres ?? 0;
    silver.amount = FIRST_SILVER;
    for (const item of [waterskin, silver]) belt.contents?.add(item);
    for (const item of [belt, new Item("amulet")]) this.worn.add(item);
    for (const kind of ["axe", "bread"] as const) this.pack.add(new Item(kind));
  }

  /** With all that it wears and wields. */
  get figure(): Figure {
    const bare = person(this.look);
    const models = [...bare.models];
    const held = [];
    for (const [{ type }, { cells }] of this.worn.places) {
      const name = GEAR_MODELS[type.gear!.model];
      if (cells.includes(SLOT.rightHand)) held.push({ name, bone: "rightForearm" });
      else if (cells.includes(SLOT.leftHand)) held.push({ name, bone: "leftForearm" });
      else models.push(name);
    }
    return { ...bare, models, held };
  }

  timesDone(deed: string): number {
    return this.deeds.get(deed) ?? 0;
  }
}
