import type { Point } from "../../../base/geometry.ts";
import { Owner } from "../../../base/owner.ts";
import { type Attribute, AttributeType, encodeAttribute, type RawAttribute } from "../../../protocol/objects/index.ts";
import type { Player } from "../../players/player.ts";
import type { IdOf } from "../resource-ids.ts";
import type { Realm } from "./realm.ts";

/** The latest attribute of one type. */
export interface Slot extends RawAttribute {
  /** The frame in which it was set. */
  readonly frame: number;
  /** The names of the resources whose ids it holds. */
  readonly resources: readonly string[];
}

/** An object in the world, as the server knows it. Disposing it removes it. */
export class Entity extends Owner {
  readonly id: number;
  /** What a right click on it does. */
  use: ((player: Player) => void) | undefined;
  #slots: readonly Slot[] = [];
  #position: Point;

  constructor(
    protected readonly realm: Realm,
    position: Point,
    public angle = 0,
  ) {
    super();
    this.#position = position;
    this.id = realm.add(this);
    this.own(() => realm.remove(this));
    this.place(position, angle);
  }

  /** In world units. */
  get position(): Point {
    return this.#position;
  }

  /** In order of type, which puts a line before its step and a skeleton before its poses. */
  get slots(): readonly Slot[] {
    return this.#slots;
  }

  place(position: Point, angle = this.angle): void {
    this.angle = angle;
    this.drift(position);
    this.set(() => ({ type: AttributeType.move, position, angle }));
  }

  showSprite(name: string, data: Uint8Array): void {
    this.set((idOf) => ({ type: AttributeType.sprite, sprite: { resource: idOf(name), data } }));
  }

  /** Replaces the attribute of that type, for all who see the entity now or later. */
  set(build: (idOf: IdOf) => Attribute): void {
    const resources: string[] = [];
    const attribute = build((name) => {
      resources.push(name);
      return this.realm.resources.id(name);
    });
    const { type, payload } = encodeAttribute(attribute);
    this.forget(type);
    this.#slots = [...this.#slots, { type, payload, resources, frame: this.realm.frame }].sort(
      (a, b) => a.type - b.type,
    );
    this.realm.changed(this);
  }

  /** Stops sending an attribute that another one has ended. */
  protected forget(type: number): void {
    this.#slots = this.#slots.filter((slot) => slot.type !== type);
  }

  /** Moves it without a word, because the clients work out the same from its motion. */
  protected drift(position: Point): void {
    this.#position = position;
    this.realm.moved(this);
  }
}
