import type { Clock } from "../../base/clock.ts";
import { clamp, distance, ORIGIN, type Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { chain, type Pending, Priority, ready } from "../../base/pending.ts";
import { Change, type GameObject } from "../../game/world/game-object.ts";
import type { World } from "../../game/world/world.ts";
import { NO_DATA, type ResourceData } from "../../protocol/objects/index.ts";
import { tileOf } from "../../protocol/units.ts";
import { asReal, idOrName, type ResourceKey } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Sounds } from "../sounds.ts";
import { Ambience, type Presence } from "./ambience.ts";
import type { Mix, Track } from "./audio.ts";
import { GroundSounds } from "./ground-sounds.ts";
import { isAmbient, type SpriteSound, soundsOf } from "./sprite-sounds.ts";
import { looped, once } from "./tracks.ts";
import type { Voice } from "./voice.ts";

/** Within this many world units a sound has its full volume. Beyond, it falls as one over the distance. */
const FULL_VOLUME_REACH = 50;
/** A sound at the edge of the screen is still heard a little in the other ear. */
const MAX_PAN = 0.8;
const MIX_MILLISECONDS = 100;
const SURVEY_MILLISECONDS = 1000;
/** A one-shot whose resource takes longer than this to come would no longer fit what is seen. */
const LATE_MILLISECONDS = 1500;
/** Of the repeating sounds, only so many of the nearest play. */
const MAX_REPEATS = 12;
/** Footsteps and the like are left out beyond this many world units, so that a crowd's leave room for the near ones. */
const CUE_REACH = 330;
/** A session names a few thousand resources in all. */
const MAX_LOADS = 20_000;

interface Listener {
  /** In world units. */
  readonly centre: Point;
  /** Where a place is across the screen, from 0 to 1. */
  across(position: Point): number | undefined;
}

/** An object's sprite, or one of its overlays. */
type Part = ResourceData & { readonly old: boolean };

interface Source {
  readonly object: GameObject;
  readonly resource: Resource;
  voice?: Voice | undefined;
}

function nearnessAt(reach: number): number {
  return Math.min(1, FULL_VOLUME_REACH / reach);
}

/** The sounds of the world on screen: of its objects, its ground and its weather. */
export class Soundscape extends Owner {
  readonly #parts = new Map<GameObject, Map<Part, Source[]>>();
  readonly #repeating = new Set<Source>();
  readonly #ambient = new Set<Source>();
  readonly #oneShots = new Map<Voice, GameObject>();
  /** Failures are remembered too, so that each footstep does not ask the server again. */
  readonly #loads = new Map<number | string, Pending<Resource>>();
  readonly #ambience: Ambience;
  readonly #ground: GroundSounds;
  #ofGround: ReadonlyMap<Resource, Presence> = new Map();
  #listener: Listener = { centre: ORIGIN, across: () => undefined };
  #mixedAt: number;
  #surveyedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly world: World,
    private readonly sounds: Sounds,
    private readonly clock: Clock,
  ) {
    super();
    const { objects, resources } = world;
    this.#mixedAt = clock.now();
    this.#ground = new GroundSounds(world, this.#load);
    this.#ambience = this.own(new Ambience(sounds, ({ parent }) => parent && this.#load(parent).value?.first("clamb")));
    const audible = Change.appearance | Change.overlays;
    this.own(objects.onAdd((object) => this.#follow(object, true)));
    this.own(objects.onChange(({ object, changes }) => changes & audible && this.#follow(object, true)));
    this.own(objects.onRemove((object) => this.#follow(object, false, [])));
    this.own(objects.onCue(({ object, resource }) => this.#cue(object, resource)));
    this.own(resources.onBind((id) => this.#loads.get(id)?.state !== "waiting" && this.#loads.delete(id)));
    this.own(() => {
      for (const voice of [...this.#oneShots.keys(), ...[...this.#repeating].map((source) => source.voice)])
        voice?.stop();
    });
    for (const object of objects) this.#follow(object, false);
  }

  /** Call it for each frame. */
  hear(listener: Listener): void {
    this.#listener = listener;
    const now = this.clock.now();
    if (now - this.#mixedAt < MIX_MILLISECONDS) return;
    for (const [voice, object] of this.#oneShots) {
      if (voice.playing) voice.remix(this.#mixOf(object));
      else this.#oneShots.delete(voice);
    }
    this.#mixRepeats();
    this.#ambience.update(this.#presences(now), (now - this.#mixedAt) / 1000);
    this.#mixedAt = now;
  }

  readonly #load = (key: ResourceKey): Pending<Resource> => {
    const name = idOrName(key);
    if (this.#loads.size >= MAX_LOADS) this.#loads.clear();
    if (!this.#loads.has(name)) this.#loads.set(name, this.world.resources.load(key, Priority.background));
    return this.#loads.get(name)!;
  };

  #find(object: GameObject, key: ResourceKey, data: Uint8Array, use: (sounds: SpriteSound[], isLate: boolean) => void) {
    const groundTags = (): readonly string[] => {
      const { map } = this.world;
      const tileset = map.tileset(map.tile(tileOf(object.position)) ?? -1);
      return (tileset !== undefined && this.#load(tileset).value?.first("tileset2")?.tags) || [];
    };
    const asked = this.clock.now();
    const found = chain(this.#load(key), (resource) => soundsOf(resource, data, { load: this.#load, groundTags }));
    found.whenSettled(() => {
      if (found.value?.length && !this.disposed) use(found.value, this.clock.now() - asked > LATE_MILLISECONDS);
    });
  }

  /** `isNews` is false for what was there before anyone listened, whose one-shots are over. */
  #follow(object: GameObject, isNews: boolean, parts = partsOf(object)): void {
    const before = this.#parts.get(object);
    const now = new Map(parts.map((part) => [part, before?.get(part) ?? []]));
    if (now.size > 0) this.#parts.set(object, now);
    else this.#parts.delete(object);
    const ended = [...(before ?? [])].flatMap(([part, sources]) => (now.has(part) ? [] : sources));
    for (const [part, sources] of now) {
      if (before?.has(part)) continue;
      this.#find(object, part.resource, part.data, (found, isLate) => {
        for (const { kind, resource } of found) {
          if (kind === "once") {
            if (isNews && !part.old && !isLate) this.#playOnce(object, once(resource));
          } else if (this.#parts.get(object)?.has(part)) {
            // A sprite that only has new data goes on with its sound.
            const kept = ended.findIndex((source) => source.resource === resource);
            const source = (kept >= 0 && ended.splice(kept, 1)[0]) || { object, resource };
            sources.push(source);
            (kind === "repeat" ? this.#repeating : this.#ambient).add(source);
          }
        }
      });
    }
    for (const source of ended.splice(0)) {
      this.#ambient.delete(source);
      this.#repeating.delete(source);
      if (source.voice) this.#playOnce(object, once(source.resource, "end"));
      source.voice?.stop();
    }
  }

  #cue(object: GameObject, key: ResourceKey): void {
    if (distance(object.position, this.#listener.centre) > CUE_REACH) return;
    this.#find(object, key, NO_DATA, (found, isLate) => {
      for (const { kind, resource } of found) if (kind === "once" && !isLate) this.#playOnce(object, once(resource));
    });
  }

  #playOnce(object: GameObject, track: Track | undefined): void {
    const voice =
      track && this.sounds.oneShot(() => ready(track), { channel: "eventVolume", mix: this.#mixOf(object) });
    if (voice) this.#oneShots.set(voice, object);
  }

  #mixOf({ position }: GameObject): Mix {
    const { centre, across } = this.#listener;
    const pan = MAX_PAN * clamp(2 * (across(position) ?? 0.5) - 1, -1, 1);
    return { volume: nearnessAt(distance(position, centre)), pan };
  }

  #mixRepeats(): void {
    const reachOf = ({ object }: Source): number => distance(object.position, this.#listener.centre);
    for (const [rank, source] of [...this.#repeating].sort((a, b) => reachOf(a) - reachOf(b)).entries()) {
      if (rank >= MAX_REPEATS) {
        source.voice?.stop();
        source.voice = undefined;
        continue;
      }
      const mix = this.#mixOf(source.object);
      source.voice ??= this.sounds.start(ready(looped(source.resource, "rep", "beg")), { channel: "eventVolume", mix });
      source.voice.remix(mix);
    }
  }

  #presences(now: number): Map<Resource, Presence> {
    const { centre } = this.#listener;
    const count = (into: Map<Resource, Presence>, resource: Resource, sources: number, nearness: number): void => {
      const presence = into.get(resource) ?? { sources: 0, nearness: 0 };
      presence.sources += sources;
      presence.nearness += nearness;
      into.set(resource, presence);
    };
    if (now - this.#surveyedAt >= SURVEY_MILLISECONDS) {
      const ofGround = new Map<Resource, Presence>();
      this.#ground.survey(centre, (resource, sources, reach) =>
        count(ofGround, resource, sources, sources * nearnessAt(reach)),
      );
      this.#ofGround = ofGround;
      this.#surveyedAt = now;
    }
    const present = new Map<Resource, Presence>();
    for (const { resource: key, args } of this.world.globals.weather) {
      const resource = this.#load(key).value;
      // The weather's sound is everywhere, at a percentage of its volume.
      if (resource && isAmbient(resource)) count(present, resource, 1, (asReal(args[0]) ?? 100) / 100);
    }
    for (const { object, resource } of this.#ambient) {
      count(present, resource, 1, nearnessAt(distance(object.position, centre)));
    }
    for (const [resource, { sources, nearness }] of this.#ofGround) count(present, resource, sources, nearness);
    return present;
  }
}

function partsOf({ appearance, overlays }: GameObject): Part[] {
  return appearance?.kind === "sprite" ? [appearance, ...overlays.values()] : [...overlays.values()];
}
