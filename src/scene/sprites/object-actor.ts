import { mat4 } from "gl-matrix";
import { rgba } from "../../base/color.ts";
import { shortestTurn } from "../../base/geometry.ts";
import { bodyOf } from "../../game/world/footprint.ts";
import { Change, type GameObject, MAX_FOLLOW_CHAIN, type Overlay } from "../../game/world/game-object.ts";
import { type LocalLook, NATURAL_LOOK } from "../../game/world/looks.ts";
import type { FollowMotion } from "../../game/world/motion.ts";
import { servedAttributesOf } from "../../game/world/served-attributes.ts";
import type { World } from "../../game/world/world.ts";
import type { ResourceData } from "../../protocol/objects/index.ts";
import { GRID_SIZE } from "../../protocol/units.ts";
import type { ResourceKey } from "../../protocol/values/index.ts";
import type { Cue } from "../../resources/layers/skeletal-animation.ts";
import type { BoneOffsetLayer } from "../../resources/layers/skeleton.ts";
import { placeBoneOffset } from "../../resources/posing/bone-offset.ts";
import { UNFINISHED, washed } from "../drawing/finish.ts";
import { Actor, type Troupe } from "./actor.ts";
import type { Playing } from "./animator.ts";
import { lenient } from "./compose.ts";
import { loadDressed } from "./dress.ts";
import { loadFigure } from "./figure.ts";
import { MARKER } from "./marker.ts";
import { rangeRing } from "./served/ranges.ts";
import type { Neighbour, Sprite, SpriteMaker } from "./sprite.ts";
import { stand } from "./stance.ts";

/** A figure turns to a new heading by a factor of e so many times a second. The server turns it at once. */
const TURN_RATE = 16;
const LOOKS = Change.appearance | Change.poses | Change.dress;
/** Out of 255: how red a thing with no health left is. */
const DAMAGE_WASH = 64;
const MAX_CRACKS = 3;
const SUPPORT_RING = Symbol();

/** A game object. A change of its looks shows once all that it needs has loaded. */
export class ObjectActor extends Actor {
  #facing: number;
  #look: LocalLook = NATURAL_LOOK;
  /** The overlays that are shown or loading, by id. */
  #asked: GameObject["overlays"] | undefined;
  /** Rises with each load of its sprite, so that an overtaken one is dropped. */
  #dressings = 0;
  /** Where on its mount it rides, once that has loaded. */
  #seat: { readonly motion: FollowMotion; offset?: BoneOffsetLayer } | undefined;
  /** The overlays that its animations have added, by name. Each goes when its animation does. */
  #cued: Map<string, Playing> | undefined;

  constructor(
    troupe: Troupe,
    private readonly world: World,
    readonly object: GameObject,
  ) {
    super(troupe);
    this.#facing = object.facing;
  }

  /** From its place in its grid, which is the same in every session. */
  get seed(): number {
    const inGrid = (along: number): number => Math.floor(along - GRID_SIZE * Math.floor(along / GRID_SIZE));
    return Math.imul(inGrid(this.object.anchor.x) * GRID_SIZE + inGrid(this.object.anchor.y), 0x9e3779b1) >>> 4;
  }

  override get isFigure(): boolean {
    return this.object.appearance?.kind === "composite";
  }

  override get lively(): boolean {
    return this.object.motion !== undefined || super.lively;
  }

  override neighbour(id = this.#seat?.motion.target): Neighbour | undefined {
    return super.neighbour(id);
  }

  /** Takes `Change` bits. */
  change(changes: number): void {
    if (changes & Change.place) this.#takeSeat();
    if (changes & (LOOKS | Change.resourceAttributes)) void this.#dress();
    if (changes & (Change.overlays | Change.resourceAttributes))
      this.#matchOverlays((changes & Change.resourceAttributes) !== 0);
    if (changes & (Change.health | Change.resourceAttributes | Change.overlays)) this.refresh();
    else if (changes & Change.place) {
      this.place();
      this.troupe.changed(this);
    }
  }

  /** The local look may have changed. */
  restyle(): void {
    this.stir();
    const redress = this.world.looks.of(this.object.id).materials !== this.#look.materials;
    if (redress) this.change(Change.resourceAttributes);
    else this.refresh();
  }

  override refresh(): void {
    const { object, world } = this;
    const look = world.looks.of(object.id);
    const attributes = servedAttributesOf(object, world.resources);
    const { supportRadius = Number.NaN } = attributes;
    const ring =
      this.troupe.showsSupports && Number.isFinite(supportRadius) ? rangeRing(supportRadius, this) : undefined;
    if (ring || this.overlays.has(SUPPORT_RING)) this.setOverlay(SUPPORT_RING, ring);
    const sprites = [this.sprite, ...this.overlays.values()];
    const sway = this.detail.treeEffects
      ? (attributes.sway ?? sprites.find((each) => each?.bearing?.sway)?.bearing?.sway)
      : undefined;
    const harm = Math.max(0, 1 - (object.health ?? 1));
    const wash = washed(washed(UNFINISHED.wash, rgba(255, 0, 0, DAMAGE_WASH * harm)), look.tint);
    const cracks = Math.min(MAX_CRACKS, Math.round(harm * 4));
    this.finish = wash[3] > 0 || sway ? { wash, sway, cracks, opacity: 1 } : UNFINISHED;
    this.#look = look;
    this.hidden = !look.visible;
    this.outline = look.outline;
    super.refresh();
    this.#endOverlays();
  }

  override tick(seconds: number): void {
    const { speed, facing } = this.object;
    super.tick(seconds, speed);
    if (this.overlays.size > 0) this.#endOverlays();
    const turn = shortestTurn(this.#facing, facing);
    if (Math.abs(turn) < 1e-3) return;
    this.#facing += turn * (1 - Math.exp(-TURN_RATE * seconds));
    if (!this.object.motion) this.place();
  }

  override cue(cue: Cue, source: Playing): void {
    if (cue.kind === "trigger") return;
    if (cue.kind === "spawn") {
      this.world.objects.cue(this.object, cue.resource);
      void this.#spawn(cue, source);
    } else if (cue.kind === "addOverlay") void this.#addCued(cue, source);
    else this.#removeCued(cue.id);
  }

  protected stand(matrix: Float32Array): boolean {
    const { position, zOffset, facing } = this.object;
    if (!this.isFigure || !this.sprite) this.#facing = facing;
    if (!this.#ride(matrix)) {
      if (!stand(matrix, this.troupe.relief, position, this.#facing, this.sprite?.bearing?.stance)) return false;
      matrix[14]! += zOffset;
    }
    const { scale } = this.#look;
    if (scale !== 1) mat4.scale(matrix, matrix, [scale, scale, scale]);
    return true;
  }

  /** Gives false if it rides on nothing that is in sight. */
  #ride(matrix: Float32Array): boolean {
    const mount = this.#seat && this.troupe.actorOf(this.#seat.motion.target);
    if (!mount || !this.#ridesToTheGround()) return false;
    mount.place();
    if (!mount.standing) return false;
    const offset = this.#seat?.offset;
    if (offset) mat4.multiply(matrix, mount.matrix, placeBoneOffset(offset, lenient(mount.points)));
    else matrix.set(mount.matrix);
    return true;
  }

  /** Objects may follow one another in a ring, or in a chain of any length. */
  #ridesToTheGround(): boolean {
    let { motion } = this.object;
    for (let link = 0; link < MAX_FOLLOW_CHAIN && motion?.kind === "follow"; link++) {
      motion = this.world.objects.get(motion.target)?.motion;
    }
    return motion?.kind !== "follow";
  }

  #takeSeat(): void {
    const { motion } = this.object;
    if (motion === this.#seat?.motion) return;
    this.#seat = motion?.kind === "follow" ? { motion } : undefined;
    const seat = this.#seat;
    if (!seat) return;
    const { library } = this.troupe;
    library
      .load(seat.motion.resource)
      .then((resource) => Object.assign(seat, { offset: resource.require("boneoff", seat.motion.at) }))
      .catch((error) => library.report(library.nameOf(seat.motion.resource), error));
  }

  /** Gives `undefined`, having reported why, for what cannot be drawn. */
  async #make(key: ResourceKey, loading: Promise<SpriteMaker>, make: (maker: SpriteMaker) => Sprite | undefined) {
    try {
      return make(await loading);
    } catch (error) {
      return this.troupe.library.report(this.troupe.library.nameOf(key), error);
    }
  }

  #load(sprite: ResourceData<ResourceKey>): Promise<SpriteMaker> {
    return loadDressed(this.troupe.library, this.world, this.object, sprite);
  }

  async #dress(): Promise<void> {
    const { appearance } = this.object;
    if (!appearance) return;
    const dressing = ++this.#dressings;
    const isSprite = appearance.kind === "sprite";
    const loading = isSprite ? this.#load(appearance) : loadFigure(this.troupe.library, appearance);
    const sprite = await this.#make(bodyOf(appearance).resource, loading, (make) =>
      dressing === this.#dressings ? make(this.making(!isSprite || appearance.old, this.sprite)) : undefined,
    );
    if (dressing !== this.#dressings) return;
    this.sprite = sprite ?? MARKER;
    this.refresh();
  }

  #matchOverlays(again: boolean): void {
    const { overlays } = this.object;
    const before = this.#asked;
    this.#asked = overlays;
    for (const id of before?.keys() ?? []) if (!overlays.has(id)) this.setOverlay(id, undefined);
    for (const [id, overlay] of overlays) {
      if (before?.get(id) !== overlay || (again && overlay.persistent)) void this.#showOverlay(overlay);
    }
  }

  /** An overlay that cannot be drawn gets a marker only if it lasts, and its object has nothing else to click. */
  async #showOverlay(overlay: Overlay): Promise<void> {
    const { id, old, persistent, resource } = overlay;
    const sprite = await this.#make(resource, this.#load(overlay), (make) =>
      make(this.making(old, this.overlays.get(id))),
    );
    if (this.object.overlays.get(id) !== overlay) return;
    const marked = persistent && !this.object.appearance && !this.object.virtual;
    this.setOverlay(id, sprite ?? (marked ? MARKER : undefined));
    this.refresh();
  }

  #endOverlays(): void {
    for (const [id, overlay] of this.object.overlays) {
      if (!overlay.persistent && this.overlays.get(id)?.ended) this.world.objects.finishOverlay(overlay);
    }
    for (const [name, source] of this.#cued ?? []) {
      if (!source.animator.playing.includes(source) || this.overlays.get(name)?.ended) this.#removeCued(name);
    }
  }

  async #spawn(cue: Extract<Cue, { kind: "spawn" }>, source: Playing): Promise<void> {
    if (!this.standing) return;
    const { library } = this.troupe;
    const origin = this.matrix.slice();
    const sprite = await this.#make(cue.resource, this.#load(cue), (make) => make(this.making(false)));
    if (!sprite || sprite.bounds.isEmpty()) return;
    const holder = cue.at?.ofSpawned ? await library.load(cue.resource).catch(() => undefined) : source.resource;
    const offset = cue.at && holder?.find("boneoff", cue.at.boneOffset);
    if (offset) mat4.multiply(origin, origin, placeBoneOffset(offset, lenient(source.animator)));
    this.troupe.spawn(sprite, origin);
  }

  async #addCued(cue: Extract<Cue, { kind: "addOverlay" }>, source: Playing): Promise<void> {
    this.#cued ??= new Map();
    this.#cued.set(cue.id, source);
    const sprite = await this.#make(cue.resource, this.#load(cue), (make) => make(this.making(false)));
    if (this.#cued.get(cue.id) !== source) return;
    this.setOverlay(cue.id, sprite);
    this.refresh();
  }

  #removeCued(name: string): void {
    if (!this.#cued?.delete(name)) return;
    this.setOverlay(name, undefined);
    this.refresh();
  }
}
