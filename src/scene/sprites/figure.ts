import type { Box3 } from "three";
import type { Figure } from "../../game/world/figure.ts";
import type { Composite } from "../../game/world/game-object.ts";
import type { Equipment, FigureModel, OneOffPoses } from "../../protocol/objects/index.ts";
import { asInteger, type ResourceKey } from "../../protocol/values/index.ts";
import type { LightLayer } from "../../resources/layers/light.ts";
import { type Host, placeBoneOffset } from "../../resources/posing/bone-offset.ts";
import { Pose } from "../../resources/posing/pose.ts";
import type { Resource } from "../../resources/resource.ts";
import { type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import { Animator, clipsOf } from "./animator.ts";
import { Placed, pointNamed, pointsOf, renamingParts } from "./compose.ts";
import { loadSprite, SpriteLoader } from "./loader.ts";
import { MARKER } from "./marker.ts";
import type { MeshPiece } from "./mesh-pieces.ts";
import { boundsOf } from "./parts.ts";
import { loadServedLook, posesOf } from "./served/index.ts";
import type { Bearing, Making, Sprite, SpriteMaker } from "./sprite.ts";
import { stanceOf } from "./stance.ts";

const BLEND_SECONDS = 0.2;
const EVERY_ANIMATION = -1;
const SPRITE_EQUIPMENT = 0;

/** The click's part codes: for a body layer with the model's place in bits 8-15, for equipment in bits 16-23. */
const Part = { body: 0x01000000, equipment: 0x02000000 } as const;

interface Layer {
  readonly piece: MeshPiece;
  readonly part: number;
}

interface Gear {
  readonly make: SpriteMaker;
  readonly part: number;
}

/** All that a figure wears. A change of pose does not load it again. */
export interface Outfit {
  readonly layers: readonly Layer[];
  readonly gear: readonly Gear[];
}

/** A jointed figure. A model, pose or piece of equipment that cannot be had is reported and left out. */
export async function loadFigure(
  library: Library,
  { figure, blend, once }: Pick<Composite, "figure" | "blend" | "once">,
): Promise<SpriteMaker> {
  const base = await library.load(figure.base);
  const skeleton = base.require("skel");
  const [outfit, standing, oneOff] = await Promise.all([
    library.outfits.get([base, figure.models, figure.equipment], () => loadOutfit(library, base, figure)),
    loadEach(library, figure.poses, (resource, { data }) => posesOf(resource, data)),
    loadEach(library, once?.poses ?? [], (resource) => clipsOf(resource, EVERY_ANIMATION)),
  ]);
  if (figure.models.length > 0 && outfit.layers.length === 0) return () => MARKER;
  return (making) => {
    const { site, aged, previous } = making;
    const animator = Animator.after(previous?.animator, skeleton, site);
    const before = previous instanceof FigureSprite && previous.animator === animator ? previous : undefined;
    const sprite = before?.outfit === outfit ? before : new FigureSprite(base, animator, outfit, making);
    if (!once) animator.endOneOff();
    animator.play(standing, before && blend ? BLEND_SECONDS : 0, aged && !before);
    if (once && once !== before?.once) animator.playOnce(oneOff, once.seconds);
    sprite.once = once;
    return sprite;
  };
}

async function loadEach<Item extends { resource: ResourceKey }, Result>(
  library: Library,
  items: readonly Item[],
  load: (resource: Resource, item: Item, index: number) => Result[] | Promise<Result[]>,
): Promise<Result[]> {
  const loads = items.map((item, index) =>
    library
      .load(item.resource)
      .then((resource) => load(resource, item, index))
      .catch((error) => library.report(library.nameOf(item.resource), error) ?? []),
  );
  return (await Promise.all(loads)).flat();
}

async function loadOutfit(library: Library, base: Resource, { models, equipment, localIds }: Figure): Promise<Outfit> {
  const skeleton = base.require("skel");

  /** The mesh is drawn once for each material, so that clothes are painted over skin. */
  async function loadLayers(resource: Resource, model: FigureModel<ResourceKey>, index: number): Promise<Layer[]> {
    const mesh = resource.require("mesh");
    const looks = await loadEach(library, model.materials, async (source, { data }) => [
      await loadServedLook(new SpriteLoader(library, { localIds }), source, data),
    ]);
    const depth = asInteger(mesh.properties.get("cz")) ?? 0;
    return looks.map((look, layer) => ({
      piece: library.decoded.meshes.get(resource, mesh, look, { skeleton, order: depth * 256 + layer }),
      part: layer === 0 ? Part.body | ((index & 0xff) << 8) : UNCLICKABLE,
    }));
  }

  /** Its point is a bone offset of the item, or of the base, or else a bone. The item's own offset lies inside that. */
  async function loadGear(resource: Resource, item: Equipment<ResourceKey>, index: number): Promise<Gear[]> {
    if (item.kind !== SPRITE_EQUIPMENT) return [];
    const { at, offset, data } = item;
    const point = (at !== "" && (resource.find("boneoff", at) ?? base.find("boneoff", at))) || pointNamed(at);
    const attachment = { ...point, steps: [...point.steps, { kind: "translate", by: offset } as const] };
    placeBoneOffset(attachment, new Pose(skeleton)); // throws if it names an unknown bone
    const makeItem = await loadSprite(library, resource, data, { localIds });
    const make: SpriteMaker = (making) => Placed.on(makeItem(making), attachment, making.host);
    return [{ make, part: Part.equipment | ((index & 0xff) << 16) }];
  }

  const [layers, gear] = await Promise.all([
    loadEach(library, models, loadLayers),
    loadEach(library, equipment, loadGear),
  ]);
  return { layers, gear };
}

class FigureSprite implements Sprite {
  readonly animated = true;
  readonly points: Host;
  readonly bearing: Bearing;
  /** The one-off poses that have been started. */
  once: OneOffPoses | undefined;
  readonly #worn: readonly { readonly sprite: Sprite; readonly rename: (meshId: number) => number }[];

  constructor(
    base: Resource,
    readonly animator: Animator,
    readonly outfit: Outfit,
    { site }: Making,
  ) {
    this.points = pointsOf(base, animator);
    this.bearing = { stance: stanceOf(base) };
    this.#worn = outfit.gear.map(({ make, part }) => ({
      sprite: make({ site, host: animator, aged: true }),
      rename: (meshId) => part | (meshId & 0xffff),
    }));
  }

  get bounds(): Box3 {
    const body = boundsOf(this.outfit.layers.map(({ piece }) => piece));
    return this.#worn.reduce((all, { sprite }) => all.union(sprite.bounds), body);
  }

  get lights(): readonly LightLayer[] {
    return this.#worn.flatMap(({ sprite }) => sprite.lights ?? []);
  }

  tick(seconds: number, speed: number): void {
    this.animator.tick(seconds, speed);
    for (const { sprite } of this.#worn) sprite.tick(seconds, speed);
  }

  emit(sink: PieceSink, matrix: Float32Array): void {
    for (const { piece, part } of this.outfit.layers) sink.add(piece, matrix, part, this.animator);
    for (const { sprite, rename } of this.#worn) sprite.emit(renamingParts(sink, rename), matrix);
  }
}
