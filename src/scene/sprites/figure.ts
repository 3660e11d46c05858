import { mat4 } from "gl-matrix";
import { Box3, Matrix4 } from "three";
import type { Figure } from "../../game/world/figure.ts";
import type { Composite } from "../../game/world/game-object.ts";
import type { Equipment, FigureModel, OneOffPoses, ResourceData } from "../../protocol/objects/index.ts";
import { asInteger, type ResourceKey } from "../../protocol/values/index.ts";
import type { BoneOffsetLayer } from "../../resources/layers/skeleton.ts";
import { placeBoneOffset } from "../../resources/posing/bone-offset.ts";
import { Pose } from "../../resources/posing/pose.ts";
import type { Resource } from "../../resources/resource.ts";
import { type PieceSink, UNCLICKABLE } from "../drawing/piece.ts";
import type { Library } from "../library.ts";
import type { Look } from "../materials/look.ts";
import { Animator, type Clip } from "./animator.ts";
import { MARKER } from "./marker.ts";
import type { MeshPiece } from "./mesh-pieces.ts";
import { loadModel } from "./model.ts";
import { loadPaletteTexture, PALETTE_TEXTURE } from "./served/palette-texture.ts";
import type { Sprite, SpriteMaker } from "./sprite.ts";
import { clipsOf, maskOf } from "./state.ts";

const BLEND_SECONDS = 0.2;
const EVERY_ANIMATION = -1;
const SPRITE_EQUIPMENT = 0;

/** The click's part codes: for a body layer with the model's place in bits 8-15, for equipment in bits 16-23. */
const Part = { body: 0x01000000, equipment: 0x02000000 } as const;

interface Layer {
  readonly piece: MeshPiece;
  readonly part: number;
}

interface Worn {
  readonly sprite: Sprite;
  readonly attachment: BoneOffsetLayer;
  readonly part: number;
}

/** A jointed figure. A model, pose or piece of equipment that cannot be had is reported and left out. */
export async function loadFigure(
  library: Library,
  { figure, blend, once }: Pick<Composite, "figure" | "blend" | "once">,
  aged: boolean,
): Promise<SpriteMaker> {
  const base = await library.load(figure.base);
  const skeleton = base.require("skel");
  const loadEach = async <Item extends { resource: ResourceKey }, Result>(
    items: readonly Item[],
    load: (resource: Resource, item: Item, index: number) => Result[] | Promise<Result[]>,
  ): Promise<Result[]> => {
    const loads = items.map((item, index) =>
      library
        .load(item.resource)
        .then((resource) => load(resource, item, index))
        .catch((error) => library.report(library.nameOf(item.resource), error) ?? []),
    );
    return (await Promise.all(loads)).flat();
  };

  /** The mesh is drawn once for each material, so that clothes are painted over skin. */
  async function loadLayers(
    resource: Resource,
    { materials }: FigureModel<ResourceKey>,
    index: number,
  ): Promise<Layer[]> {
    const mesh = resource.require("mesh");
    const looks = await loadEach(materials, async (source, { data }) => [
      await loadLook(library, figure, source, data),
    ]);
    const depth = asInteger(mesh.properties.get("cz")) ?? 0;
    return looks.map((look, layer) => ({
      piece: library.meshes.get(resource, mesh, look, skeleton, depth * 256 + layer),
      part: layer === 0 ? Part.body | ((index & 0xff) << 8) : UNCLICKABLE,
    }));
  }

  async function loadWorn(resource: Resource, item: Equipment<ResourceKey>, index: number): Promise<(() => Worn)[]> {
    if (item.kind !== SPRITE_EQUIPMENT) return [];
    const attachment = attachmentOf(item, resource, base);
    placeBoneOffset(attachment, new Pose(skeleton)); // throws now, and not in a frame, if it names an unknown bone
    const make = await loadModel(library, resource, item.data, true);
    return [() => ({ sprite: make(), attachment, part: Part.equipment | ((index & 0xff) << 16) })];
  }

  const [layers, worn, standing, oneOff] = await Promise.all([
    loadEach(figure.models, loadLayers),
    loadEach(figure.equipment, loadWorn),
    loadEach<ResourceData<ResourceKey>, Clip>(figure.poses, (resource, { data }) => clipsOf(resource, maskOf(data))),
    loadEach(once?.poses ?? [], (resource) => clipsOf(resource, EVERY_ANIMATION)),
  ]);
  if (figure.models.length > 0 && layers.length === 0) return () => MARKER;
  return (previous) => {
    const animator = Animator.after(previous?.animator, skeleton);
    const before = previous instanceof FigureSprite && previous.animator === animator ? previous : undefined;
    if (!once) animator.endOneOff();
    animator.play(standing, before && blend ? BLEND_SECONDS : 0, aged && !before);
    if (once && once !== before?.once) animator.playOnce(oneOff, once.seconds);
    return new FigureSprite(
      animator,
      layers,
      worn.map((make) => make()),
      once,
    );
  };
}

async function loadLook(library: Library, { localIds }: Figure, source: Resource, data: Uint8Array): Promise<Look> {
  if (source.name === PALETTE_TEXTURE) return loadPaletteTexture(library, data, localIds);
  return library.look(await library.material(source, source.require("mat2")));
}

/** The name is a bone offset of the item, or of the base, or else a bone. The item's own offset lies inside that. */
function attachmentOf({ at, offset }: Equipment<ResourceKey>, item: Resource, base: Resource): BoneOffsetLayer {
  const named = item.find("boneoff", at) ?? base.find("boneoff", at);
  const steps = at === "" ? [] : (named?.steps ?? [{ kind: "attach", point: at } as const]);
  return { type: "boneoff", id: at, steps: [...steps, { kind: "translate", by: offset }] };
}

class FigureSprite implements Sprite {
  readonly bounds = new Box3();
  readonly animated = true;
  readonly #matrix = new Float32Array(16);

  constructor(
    readonly animator: Animator,
    private readonly layers: readonly Layer[],
    private readonly worn: readonly Worn[],
    /** The one-off poses that have been started. */
    readonly once: OneOffPoses | undefined,
  ) {
    for (const { piece } of layers) this.bounds.union(piece.bounds);
    for (const { sprite, attachment } of worn) {
      this.bounds.union(
        sprite.bounds.clone().applyMatrix4(new Matrix4().fromArray(placeBoneOffset(attachment, animator.pose))),
      );
    }
  }

  tick(seconds: number, speed: number): void {
    this.animator.tick(seconds, speed);
    for (const { sprite } of this.worn) sprite.tick(seconds, speed);
  }

  emit(sink: PieceSink, matrix: Float32Array): void {
    for (const { piece, part } of this.layers) sink.add(piece, matrix, part, this.animator.bones);
    for (const { sprite, attachment, part } of this.worn) {
      mat4.multiply(this.#matrix, matrix, placeBoneOffset(attachment, this.animator.pose, this.#matrix));
      const add: PieceSink["add"] = (piece, at, meshId, bones) => sink.add(piece, at, part | (meshId & 0xffff), bones);
      sprite.emit({ add }, this.#matrix);
    }
  }
}
