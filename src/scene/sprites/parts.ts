import { Box3 } from "three";
import { asInteger } from "../../protocol/values/index.ts";
import type { Link } from "../../resources/layers/links.ts";
import type { MeshLayer } from "../../resources/layers/mesh.ts";
import type { Resource } from "../../resources/resource.ts";
import { NOTHING, stillSprite } from "./compose.ts";
import type { SpriteLoader } from "./loader.ts";
import type { MeshPiece, Rigging } from "./mesh-pieces.ts";
import type { Sprite, SpriteMaker } from "./sprite.ts";

interface PieceOptions extends Rigging {
  /** Of the material, if that is not the mesh's own. A negative id is the first. */
  readonly materialSource?: Resource;
  readonly materialId?: number;
}

export async function loadPiece(
  { library, dress }: SpriteLoader,
  resource: Resource,
  mesh: MeshLayer,
  options: PieceOptions = {},
): Promise<MeshPiece> {
  const { materialSource = resource, materialId = mesh.materialId } = options;
  const layer =
    materialSource.all("mat2").findLast(({ id }) => id === materialId) ??
    materialSource.require("mat2", materialId < 0 ? undefined : materialId);
  const variable = dress.slots?.[asInteger(mesh.properties.get("vm")) ?? -1];
  const materials = [dress.under, await library.material(materialSource, layer), variable];
  return library.decoded.meshes.get(
    resource,
    mesh,
    library.look(...materials.filter((each) => each !== undefined)),
    options,
  );
}

export function boundsOf(pieces: readonly MeshPiece[]): Box3 {
  return pieces.reduce((all, { bounds }) => all.union(bounds), new Box3());
}

export function spriteOfPieces(pieces: readonly MeshPiece[]): Sprite {
  return stillSprite(boundsOf(pieces), (sink, matrix) => {
    for (const piece of pieces) sink.add(piece, matrix, piece.meshId);
  });
}

/** A render link of `owner`. One that cannot be had is reported and left out. */
export function loadLink(loader: SpriteLoader, owner: Resource, link: Link): Promise<SpriteMaker> {
  return loadLinkOrFail(loader, owner, link).catch(
    (error) => loader.library.report(owner.name, error) ?? (() => NOTHING),
  );
}

async function loadLinkOrFail(loader: SpriteLoader, owner: Resource, link: Link): Promise<SpriteMaker> {
  if (link.kind === "ambience") return () => NOTHING;
  if (link.kind === "sprite") return loader.loadLinked(link.resource);
  if (link.kind === "code") return loader.loadCodeLink(owner, link.resource, link.args);
  const sprite = spriteOfPieces(await loadLinkedPieces(loader, owner, link));
  return () => sprite;
}

async function loadLinkedPieces(
  loader: SpriteLoader,
  owner: Resource,
  link: Extract<Link, { meshId: number }>,
): Promise<MeshPiece[]> {
  if (link.kind === "mesh") {
    const [meshes, materialSource] = await Promise.all([
      link.mesh ? loader.resource(link.mesh) : owner,
      link.material ? loader.resource(link.material) : owner,
    ]);
    const mesh = meshes.require("mesh", link.meshId < 0 ? undefined : link.meshId);
    return [await loadPiece(loader, meshes, mesh, { materialSource, materialId: link.materialId })];
  }
  const source = await loader.resource(link.resource);
  const wanted = source
    .all("mesh")
    .filter(
      ({ id, materialId }) => materialId >= 0 && ((link.meshId >= 0 && id < 0) || (id & link.mask) === link.meshId),
    );
  return Promise.all(wanted.map((mesh) => loadPiece(loader, source, mesh)));
}
