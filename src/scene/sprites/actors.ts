import type { Vector3 } from "three";
import { Owner } from "../../base/owner.ts";
import { type Appearance, Change, type GameObject, type Overlay } from "../../game/world/game-object.ts";
import { VIEW_REACH } from "../../game/world/map.ts";
import type { World } from "../../game/world/world.ts";
import type { ResourceData } from "../../protocol/objects/index.ts";
import type { ViewVolume } from "../drawing/view-volume.ts";
import type { Library } from "../library.ts";
import { Actor } from "./actor.ts";
import { loadFigure } from "./figure.ts";
import { MARKER } from "./marker.ts";
import { loadModel } from "./model.ts";
import type { SpriteMaker } from "./sprite.ts";

const LOOKS = Change.appearance | Change.poses | Change.dress;

/** Keeps an actor for each object of the world. A change of looks shows once all that it needs has loaded. */
export class Actors extends Owner {
  /** Rises whenever something other than a figure appears, goes, moves or changes. */
  sceneryRevision = 0;
  readonly #actors = new Map<GameObject, Actor>();
  readonly #animated = new Set<Actor>();
  #groundChanged = false;

  constructor(
    private readonly world: World,
    private readonly library: Library,
  ) {
    super();
    const { objects, map } = world;
    for (const object of objects) this.#add(object);
    this.own(objects.onAdd((object) => this.#add(object)));
    this.own(objects.onRemove((object) => this.#remove(object)));
    this.own(objects.onChange(({ object, changes }) => this.#change(this.#actors.get(object)!, changes)));
    for (const event of [map.onGrid, map.onDrop]) this.own(event(() => (this.#groundChanged = true)));
    this.own(() => {
      this.#actors.clear();
      this.#animated.clear();
    });
  }

  /** Those that a camera sees, and that are not lost in the haze round `focus`. */
  within(volume: ViewVolume, focus: Vector3): Actor[] {
    const found: Actor[] = [];
    for (const actor of this.#actors.values()) {
      const { center, radius } = actor.sphere;
      const inSight = radius >= 0 && (center.x - focus.x) ** 2 + (center.y - focus.y) ** 2 < VIEW_REACH ** 2;
      if (inSight && volume.holds(actor.sphere)) found.push(actor);
    }
    return found;
  }

  tick(seconds: number): void {
    if (this.#groundChanged) for (const actor of this.#actors.values()) this.#place(actor);
    else for (const object of this.world.objects.moving) this.#place(this.#actors.get(object)!);
    this.#groundChanged = false;
    for (const actor of this.#animated) {
      actor.tick(seconds);
      for (const { overlay, sprite } of actor.overlays.values()) {
        if (!overlay.persistent && sprite?.animator?.done) this.world.objects.finishOverlay(overlay);
      }
    }
  }

  #add(object: GameObject): void {
    const actor = new Actor(object, this.world.map);
    this.#actors.set(object, actor);
    this.#change(actor, Change.appearance | Change.overlays);
  }

  #remove(object: GameObject): void {
    const actor = this.#actors.get(object)!;
    this.#actors.delete(object);
    this.#animated.delete(actor);
    this.#noteChange(actor);
  }

  #change(actor: Actor, changes: number): void {
    const { appearance, overlays } = actor.object;
    if (changes & Change.place) this.#place(actor);
    if (changes & LOOKS && appearance) void this.#dress(actor, appearance);
    if (!(changes & Change.overlays)) return;
    for (const id of actor.overlays.keys()) if (!overlays.has(id)) actor.overlays.delete(id);
    for (const [id, overlay] of overlays)
      if (actor.overlays.get(id)?.overlay !== overlay) void this.#overlay(actor, overlay);
    this.#refresh(actor);
  }

  async #dress(actor: Actor, appearance: Appearance): Promise<void> {
    const isSprite = appearance.kind === "sprite";
    const loading = isSprite
      ? this.#loadSprite(appearance, appearance.old)
      : loadFigure(this.library, appearance, true);
    const name = () => this.library.nameOf(isSprite ? appearance.resource : appearance.figure.base);
    const make = await loading.catch((error) => this.library.report(name(), error));
    if (actor.object.appearance !== appearance) return;
    actor.sprite = make?.(actor.sprite) ?? MARKER;
    this.#refresh(actor);
  }

  /** An overlay that cannot be drawn gets no marker: its object is there to be clicked. */
  async #overlay(actor: Actor, overlay: Overlay): Promise<void> {
    const slot = { overlay, sprite: actor.overlays.get(overlay.id)?.sprite };
    actor.overlays.set(overlay.id, slot);
    const loading = this.#loadSprite(overlay, overlay.old);
    const make = await loading.catch((error) => this.library.report(this.library.nameOf(overlay.resource), error));
    slot.sprite = make?.(slot.sprite);
    this.#refresh(actor);
  }

  async #loadSprite({ resource, data }: ResourceData, aged: boolean): Promise<SpriteMaker> {
    return loadModel(this.library, await this.library.load(resource), data, aged);
  }

  #refresh(actor: Actor): void {
    if (!this.#actors.has(actor.object)) return;
    actor.measure();
    if (actor.animated) this.#animated.add(actor);
    else this.#animated.delete(actor);
    this.#noteChange(actor);
  }

  #place(actor: Actor): void {
    actor.place();
    this.#noteChange(actor);
  }

  #noteChange(actor: Actor): void {
    if (!actor.isFigure) this.sceneryRevision++;
  }
}
