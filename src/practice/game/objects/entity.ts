import { Emitter, type Listener } from "../../../base/emitter.ts";
import type { Point } from "../../../base/geometry.ts";
import { type Cancel, Owner } from "../../../base/owner.ts";
import {
  type Attribute,
  AttributeType,
  encodeAttribute,
  NO_DATA,
  type RawAttribute,
} from "../../../protocol/objects/index.ts";
import type { Player } from "../../players/player.ts";
import type { IdOf } from "../resource-ids.ts";
import type { Realm } from "./realm.ts";

/** For this long a passing overlay is still sent to those who have not acknowledged it. */
const FLASH_MILLISECONDS = 2000;

/** The latest attribute of one type, or for overlays of one id. */
export interface Slot extends RawAttribute {
  readonly overlay: number | undefined;
  /** The frame in which it was set. */
  readonly frame: number;
  /** The names of the resources whose ids it holds. */
  readonly resources: readonly string[];
}

/** An object in the world, as the server knows it. Disposing it removes it. */
export class Entity extends Owner {
  readonly id: number;
  /** The frame in which it was made. */
  readonly born: number;
  /** What a right click on it does. */
  use: ((player: Player) => void) | undefined;
  /** What a right click on it does with an item in the hand. */
  useItem: ((player: Player) => void) | undefined;
  #gone: Emitter | undefined;
  #lastOverlay = 0;
  #slots: readonly Slot[] = [];
  #position: Point;

  constructor(
    protected readonly realm: Realm,
    position: Point,
    public angle = 0,
  ) {
    super();
    this.#position = position;
    this.born = realm.frame;
    this.id = realm.add(this);
    this.own(() => {
      realm.remove(this);
      this.#gone?.emit();
    });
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

  /** Unlike what is given to `own`, a listener can be taken off again. */
  onGone(listener: Listener<void>): Cancel {
    this.#gone ??= new Emitter();
    return this.#gone.event(listener);
  }

  /** Data that names other resources is given as a function. */
  showSprite(name: string, data: Uint8Array | ((idOf: IdOf) => Uint8Array)): void {
    this.set((idOf) => ({
      type: AttributeType.sprite,
      sprite: { resource: idOf(name), data: typeof data === "function" ? data(idOf) : data },
    }));
  }

  /** On the map. */
  showIcon(name: string): void {
    this.set((idOf) => ({ type: AttributeType.icon, icon: { resource: idOf(name), data: NO_DATA } }));
  }

  /** Adds an overlay that stays, and gives its id. */
  addOverlay(name: string, data = NO_DATA, persistent = true): number {
    const id = ++this.#lastOverlay;
    this.set((idOf) => ({ type: AttributeType.overlay, id, persistent, sprite: { resource: idOf(name), data } }));
    return id;
  }

  /** Adds an overlay that plays once: a rising number, or a sound. */
  flash(name: string, data?: Uint8Array): void {
    const id = this.addOverlay(name, data, false);
    this.realm.clock.after(FLASH_MILLISECONDS, () => this.forget(AttributeType.overlay, id));
  }

  /** Replaces the attribute of that type, for all who see the entity now or later. */
  set(build: (idOf: IdOf) => Attribute): void {
    const resources: string[] = [];
    const attribute = build((name) => {
      resources.push(name);
      return this.realm.resources.id(name);
    });
    const { type, payload } = encodeAttribute(attribute);
    const overlay = attribute.type === AttributeType.overlay ? attribute.id : undefined;
    this.forget(type, overlay);
    this.#slots = [...this.#slots, { type, payload, overlay, resources, frame: this.realm.frame }].sort(
      (a, b) => a.type - b.type,
    );
    this.realm.changed(this);
  }

  /** Stops sending an attribute that another one has ended. */
  protected forget(type: number, overlay?: number): void {
    this.#slots = this.#slots.filter((slot) => slot.type !== type || slot.overlay !== overlay);
  }

  /** Moves it without a word, because the clients work out the same from its motion. */
  protected drift(position: Point): void {
    this.#position = position;
    this.realm.moved(this);
  }
}
