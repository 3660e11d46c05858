import { Emitter } from "../../base/emitter.ts";
import { clamp } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import {
  type AttributeKey,
  BASE_ATTRIBUTES,
  type BaseAttribute,
  BUFFS,
  type BuffKind,
  CREDOS,
  type CredoKind,
  type Effect,
  type FoodType,
  type SkillKind,
  WOUNDS,
  type WoundKind,
} from "../art/catalogue/index.ts";
import type { Store } from "../items/store.ts";

/** How long a buff lasts, unless it is a toggle's. */
export const BUFF_SECONDS = 90;
const FIRST_ATTRIBUTE = 10;
const FIRST_ABILITY = 1;
/** At the first constitution. */
const FIRST_HEALTH = 100;
/** Wounds leave at least this share of health, so that a character can always play on. */
const LEAST_UNWOUNDED = 0.3;

type Topic = "attributes" | "points" | "skills" | "credos" | "wounds" | "buffs" | "vitals";

/** A character's numbers. */
export class Sheet {
  readonly skills = new Set<SkillKind>(["foraging"]);
  /** The levels reached in each credo that has been begun. */
  readonly credos = new Map<CredoKind, number>();
  /** `since` is how often the deed of its present quest had been done when that began. */
  pursuit: { readonly credo: CredoKind; readonly since: number } | undefined;
  /** When each was gained, in seconds, by its deed. */
  readonly experiences = new Map<string, number>();
  /** The points of health that each takes away. */
  readonly wounds = new Map<WoundKind, number>();
  /** Seconds left. */
  readonly buffs = new Map<BuffKind, number>();
  readonly foodEvents = new Map<BaseAttribute, number>();
  /** What each kind of food that has been eaten is now worth, as a share. */
  readonly satiation = new Map<FoodType, number>();
  /** In levels, from 0. */
  hunger = 0;
  /** The speed selector's choice. */
  pace = 2;
  #learning = 0;
  #experience = 10;
  #health = FIRST_HEALTH;
  #stamina = 1;
  #energy = 0.7;
  readonly #bases = new Map<AttributeKey, number>();
  readonly #changed = new Emitter<Topic>();

  constructor(private readonly worn: Store) {
    worn.onChange(() => this.changed("attributes"));
  }

  on(topics: readonly Topic[], listener: () => void): Cancel {
    return this.#changed.event((topic) => topics.includes(topic) && listener());
  }

  changed(...topics: Topic[]): void {
    for (const topic of topics) this.#changed.emit(topic);
  }

  base(key: AttributeKey): number {
    return this.#bases.get(key) ?? (key in BASE_ATTRIBUTES ? FIRST_ATTRIBUTE : FIRST_ABILITY);
  }

  /** With gear, buffs, wounds and credos. */
  effective(key: AttributeKey): number {
    const of = (effect: Pick<Effect, "bonus"> | undefined): number => effect?.bonus?.[key] ?? 0;
    let sum = this.base(key);
    for (const item of this.worn.places.keys()) sum += of(item.type.gear);
    for (const kind of this.buffs.keys()) sum += of(BUFFS[kind] as Effect);
    for (const kind of this.wounds.keys()) sum += of(WOUNDS[kind]);
    for (const [kind, levels] of this.credos) sum += levels * of(CREDOS[kind]);
    return Math.max(1, sum);
  }

  raise(key: AttributeKey, by = 1): void {
    this.#bases.set(key, this.base(key) + by);
    this.changed("attributes");
  }

  /** No seconds end it. */
  setBuff(kind: BuffKind, seconds = BUFF_SECONDS): void {
    const had = this.buffs.has(kind);
    if (seconds > 0) this.buffs.set(kind, seconds);
    else this.buffs.delete(kind);
    if (had !== seconds > 0) this.changed("buffs", "attributes");
  }

  /** Negative points mend it. */
  wound(kind: WoundKind, points: number): void {
    const total = Math.min(FIRST_HEALTH, (this.wounds.get(kind) ?? 0) + points);
    if (total > 0) this.wounds.set(kind, total);
    else this.wounds.delete(kind);
    this.changed("wounds", "attributes");
  }

  get learning(): number {
    return this.#learning;
  }

  set learning(points: number) {
    this.#learning = points;
    this.changed("points");
  }

  get experience(): number {
    return this.#experience;
  }

  set experience(points: number) {
    this.#experience = Math.max(0, points);
    this.changed("points");
  }

  get fullHealth(): number {
    return Math.round(FIRST_HEALTH * Math.sqrt(this.effective("con") / FIRST_ATTRIBUTE));
  }

  /** As far as health can return while the wounds last. */
  get unwounded(): number {
    const { fullHealth } = this;
    const wounded = [...this.wounds.values()].reduce((sum, points) => sum + points, 0);
    return Math.max(Math.round(LEAST_UNWOUNDED * fullHealth), fullHealth - wounded);
  }

  get health(): number {
    return Math.min(this.#health, this.unwounded);
  }

  set health(points: number) {
    const before = this.#health;
    this.#health = clamp(points, 0, this.unwounded);
    if (this.#health !== before) this.changed("vitals");
  }

  /** From 0 to 1. */
  get stamina(): number {
    return this.#stamina;
  }

  set stamina(share: number) {
    this.#stamina = clamp(share, 0, 1);
    this.changed("vitals");
  }

  /** From 0 to 1. */
  get energy(): number {
    return this.#energy;
  }

  set energy(share: number) {
    this.#energy = clamp(share, 0, 1);
    this.changed("vitals");
  }
}
