import type { Camera, Matrix4, Vector3 } from "three";
import { Owner } from "../../base/owner.ts";
import { Change, type GameObject } from "../../game/world/game-object.ts";
import { VIEW_REACH } from "../../game/world/map.ts";
import type { Prop } from "../../game/world/props.ts";
import { OBJECT_ATTRIBUTES, SUPPORT_RANGE } from "../../game/world/served-attributes.ts";
import type { World } from "../../game/world/world.ts";
import type { DrawList } from "../drawing/draw-list.ts";
import { UNFINISHED } from "../drawing/finish.ts";
import { ViewVolume } from "../drawing/view-volume.ts";
import type { Library } from "../library.ts";
import type { Lamp } from "../light/lamps.ts";
import type { Relief } from "../terrain/relief.ts";
import type { Actor, Troupe } from "./actor.ts";
import { EffectActor } from "./effect-actor.ts";
import { ObjectActor } from "./object-actor.ts";
import { PropActor } from "./prop-actor.ts";
import { NOWHERE, type Site, type Sprite } from "./sprite.ts";

const EVERYTHING = Change.place | Change.appearance | Change.overlays | Change.resourceAttributes;
/** World units round the view in which still things are kept too, so that walking seldom has them gathered again. */
const MARGIN = 24;
/** A battle has some dozens of splashes and sparks at a time. Past this, new ones are left out. */
const MAX_EFFECTS = 256;

/** What a list keeps of the things that stand still. */
interface Kept {
  readonly list: DrawList;
  readonly revision: number;
  readonly volume: ViewVolume;
  readonly focus: Vector3;
}

/**
 * Keeps an actor for each object and prop of the world. A frame costs only what moves: the rest stays in the draw
 * lists until one of them changes or the camera has moved on.
 */
export class Actors extends Owner implements Troupe {
  /** Rises whenever something other than a figure appears, goes, moves or changes. */
  sceneryRevision = 0;
  /** Rises whenever the things that stand still are others, or look different. */
  stillRevision = 0;
  detail = NOWHERE.detail;
  showsSupports = false;
  /** Those with a ring round them. */
  readonly outlined = new Set<Actor>();
  readonly #objects = new Map<number, ObjectActor>();
  readonly #props = new Map<Prop, PropActor>();
  /** The previews of mine supports. */
  readonly #supportPreviews = new Set<Prop>();
  readonly #effects = new Set<EffectActor>();
  /** Each actor is in one of these two. */
  readonly #still = new Set<Actor>();
  readonly #lively = new Set<Actor>();
  readonly #lit = new Set<Actor>();
  #kept: Kept | undefined;
  #groundChanged = false;

  constructor(
    private readonly world: World,
    readonly library: Library,
    readonly relief: Relief,
  ) {
    super();
    const { objects, looks, props, resources } = world;
    for (const object of objects) this.#add(object);
    for (const prop of props) this.#matchProp(prop);
    this.own(objects.onAdd((object) => this.#add(object)));
    this.own(objects.onRemove(({ id }) => this.#drop(this.#objects, id)));
    this.own(objects.onChange(({ object, changes }) => this.#objects.get(object.id)?.change(changes)));
    this.own(looks.onChange((id) => this.#objects.get(id)?.restyle()));
    this.own(props.onChange((prop) => this.#matchProp(prop)));
    this.own(resources.onBind((id) => this.#nameAttribute(id)));
    this.own(relief.onChange(() => (this.#groundChanged = true)));
    this.own(() => {
      for (const prop of this.#props.keys()) this.#drop(this.#props, prop);
      for (const held of [this.#objects, this.#still, this.#lively]) held.clear();
    });
  }

  actorOf(id: number): ObjectActor | undefined {
    return this.#objects.get(id);
  }

  changed(actor: Actor): void {
    const wasStill = this.#still.has(actor);
    if (!wasStill && !this.#lively.has(actor)) return;
    const { lively } = actor;
    setMember(this.#still, actor, !lively);
    setMember(this.#lively, actor, lively);
    setMember(this.#lit, actor, actor.lamps.length > 0);
    setMember(this.outlined, actor, actor.outline !== undefined);
    if (wasStill || !lively) this.stillRevision++;
    if (!actor.isFigure) this.sceneryRevision++;
  }

  spawn(sprite: Sprite, matrix: Float32Array): void {
    if (this.#effects.size >= MAX_EFFECTS) return;
    const effect = new EffectActor(this, sprite, matrix);
    this.#effects.add(effect);
    this.#lively.add(effect);
    effect.refresh();
  }

  *lamps(): Iterable<Lamp> {
    for (const actor of this.#lit) if (actor.standing) yield* actor.lamps;
  }

  /** Those that a camera sees, and that are not lost in the haze round `focus`. */
  within(volume: ViewVolume, focus: Vector3): Actor[] {
    return [...seen(this.#still, volume, focus, 0), ...seen(this.#lively, volume, focus, 0)];
  }

  /** Adds all that are in sight to the list of the colour pass. Gives the figures among them. */
  emit(list: DrawList, volume: ViewVolume, focus: Vector3): Actor[] {
    if (!this.#isKept(list, volume, focus)) {
      this.#kept = { list, revision: this.stillRevision, volume: new ViewVolume(), focus: focus.clone() };
      this.#kept.volume.copy(volume);
      list.keep(() => emitAll(list, seen(this.#still, volume, focus, MARGIN)));
    }
    const lively = seen(this.#lively, volume, focus, 0);
    emitAll(list, lively);
    return lively.filter(({ isFigure, hidden }) => isFigure && !hidden);
  }

  /** For one drawing of a shadow map. Scenery is all but figures. */
  emitSome(list: DrawList, volume: ViewVolume, focus: Vector3, which: "still" | "lively" | "scenery"): void {
    if (which === "scenery")
      emitAll(
        list,
        this.within(volume, focus).filter(({ isFigure }) => !isFigure),
      );
    else emitAll(list, seen(which === "still" ? this.#still : this.#lively, volume, focus, 0));
  }

  /** `toPixels` leads from scene space to the screen's pixels, once divided by w. */
  tick(seconds: number, detail: Site["detail"], camera: Camera, toPixels: Matrix4): void {
    this.#setDetail(detail);
    if (this.#groundChanged) this.#placeAll();
    for (const actor of this.#lively) {
      actor.tick(seconds);
      if (!actor.lively) this.changed(actor);
    }
    for (const { id } of this.world.objects.moving) {
      const actor = this.#objects.get(id)!;
      actor.place();
      if (!actor.isFigure) this.sceneryRevision++;
    }
    for (const actor of this.#props.values()) if (actor.lively) actor.face(camera, toPixels);
    for (const effect of this.#effects) if (effect.over && this.#effects.delete(effect)) this.#forget(effect);
  }

  #isKept(list: DrawList, volume: ViewVolume, focus: Vector3): boolean {
    const kept = this.#kept;
    if (kept?.list !== list || kept.revision !== this.stillRevision || kept.focus.distanceTo(focus) > MARGIN)
      return false;
    return volume.gapTo(kept.volume, focus, VIEW_REACH) <= MARGIN;
  }

  #setDetail(detail: Site["detail"]): void {
    const before = this.detail;
    this.detail = detail;
    if ((["crops", "forage", "treeEffects", "smoke"] as const).every((name) => detail[name] === before[name])) return;
    for (const actor of this.#objects.values()) actor.change(Change.resourceAttributes);
  }

  #placeAll(): void {
    this.#groundChanged = false;
    for (const actors of [this.#still, this.#lively]) for (const actor of actors) actor.place();
    this.stillRevision++;
    this.sceneryRevision++;
  }

  /** An attribute may come before the name of its resource. */
  #nameAttribute(id: number): void {
    if (!OBJECT_ATTRIBUTES.named(this.library.nameOf(id))) return;
    for (const actor of this.#objects.values()) {
      if (actor.object.resourceAttributes.has(id)) actor.change(Change.resourceAttributes);
    }
  }

  #add(object: GameObject): void {
    const actor = new ObjectActor(this, this.world, object);
    this.#objects.set(object.id, actor);
    this.#lively.add(actor);
    actor.change(EVERYTHING);
  }

  #matchSupports(prop: Prop): void {
    const overlays = this.world.props.has(prop) && prop.shape.kind === "resource" ? prop.shape.overlays : [];
    setMember(
      this.#supportPreviews,
      prop,
      overlays.some(({ resource }) => this.library.nameOf(resource) === SUPPORT_RANGE),
    );
    if (this.showsSupports === this.#supportPreviews.size > 0) return;
    this.showsSupports = !this.showsSupports;
    for (const actor of this.#objects.values()) if (actor.object.resourceAttributes.size > 0) actor.refresh();
  }

  #matchProp(prop: Prop): void {
    this.#matchSupports(prop);
    if (!this.world.props.has(prop) || prop.shape.kind === "patch") {
      this.#drop(this.#props, prop);
      return;
    }
    const actor = this.#props.get(prop) ?? new PropActor(this, prop);
    if (!this.#props.has(prop)) this.#lively.add(actor);
    this.#props.set(prop, actor);
    actor.update();
  }

  #drop<Key>(actors: Map<Key, Actor>, key: Key): void {
    const actor = actors.get(key);
    if (!actor) return;
    actors.delete(key);
    if (actor instanceof PropActor) actor.prop.corners = undefined;
    this.#forget(actor);
  }

  #forget(actor: Actor): void {
    if (this.#still.delete(actor)) this.stillRevision++;
    for (const set of [this.#lively, this.#lit, this.outlined]) set.delete(actor);
    if (!actor.isFigure) this.sceneryRevision++;
  }
}

function emitAll(list: DrawList, actors: readonly Actor[]): void {
  for (const actor of actors) {
    list.finish = actor.finish;
    actor.emit(list);
  }
  list.finish = UNFINISHED;
}

function setMember<T>(set: Set<T>, item: T, member: boolean): void {
  if (member) set.add(item);
  else set.delete(item);
}

function seen(actors: Iterable<Actor>, volume: ViewVolume, focus: Vector3, margin: number): Actor[] {
  const found: Actor[] = [];
  const reach = (VIEW_REACH + margin) ** 2;
  for (const actor of actors) {
    const { center, radius } = actor.sphere;
    const inSight = radius >= 0 && (center.x - focus.x) ** 2 + (center.y - focus.y) ** 2 < reach;
    if (inSight && volume.holds(actor.sphere, margin)) found.push(actor);
  }
  return found;
}
