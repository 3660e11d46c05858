import type { ResourceShape } from "../../game/world/props.ts";
import { ResourceRef } from "../../protocol/values/index.ts";
import { handleOf, listOf, optional, whole } from "../core/checks.ts";
import { ApiError } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Asset, MeshAsset } from "../data/assets/asset-kinds.ts";
import { resourceName } from "../data/resources/resources.ts";
import { ANCHOR, type Anchor, Entities, stand } from "./entities.ts";
import { changeProp, Entity, type EntityInfo } from "./entity.ts";

function shapeOf(name: string, state: readonly number[] = []): ResourceShape {
  return { kind: "resource", resource: new ResourceRef(name), data: Uint8Array.from(state), overlays: [] };
}

/** One of the game's own models, standing where you put it. */
export class Ghost extends Entity {
  /** The name of its resource. `state` is the bytes that choose a variant, as `Gob.sdt` gives them. */
  get res() {
    const thing = Entity.standingOf(this);
    return this.property(
      () => thing.name!,
      (name: string, state?: readonly number[]) => {
        thing.name = name;
        changeProp(this, { shape: shapeOf(name, state), status: "loading" });
      },
    );
  }

  protected override get particulars(): Partial<EntityInfo> {
    return { res: this.res() };
  }
}

declareVerbs(Ghost, "Ghost", {
  res: {
    args: [
      ["name", resourceName],
      ["state", optional(listOf(whole(0, 255)))],
    ],
  },
});

/** Your ghosts. */
export class Ghosts extends Entities<Ghost> {
  constructor(scope: Scope) {
    super(scope, "ghost");
  }

  /** Stands the model with that resource name. It shows once it has loaded. */
  add(name: string, anchor: Anchor): Ghost {
    const { scope } = this;
    return stand(scope, { kind: "ghost", shape: shapeOf(name), anchor, name }, (thing) => new Ghost(scope, thing));
  }
}

declareVerbs(Ghosts, "Ghosts", { add: { args: [["name", resourceName], ANCHOR] } });

/** A glTF model of your own. One metre of it is a tile. */
export class Model extends Entity {
  /** The path of its file. */
  mesh(): string {
    return Entity.standingOf(this).name!;
  }

  protected override get particulars(): Partial<EntityInfo> {
    return { mesh: this.mesh() };
  }
}

declareVerbs(Model, "Model", {});

/** Your models. */
export class Models extends Entities<Model> {
  constructor(scope: Scope) {
    super(scope, "object");
  }

  /** Stands a model on its origin. */
  add(mesh: MeshAsset, anchor: Anchor): Model {
    const { scope } = this;
    const parts = Asset.contentOf(mesh)?.model.parts;
    if (!parts) throw new ApiError(`Models.add: ${mesh} has been freed.`);
    const plan = { kind: "object", shape: { kind: "mesh", parts }, anchor, name: mesh.path() } as const;
    return stand(scope, plan, (thing) => new Model(scope, thing));
  }
}

declareVerbs(Models, "Models", {
  add: { args: [["mesh", handleOf(MeshAsset, "a model, from hafen.asset():get(path)")], ANCHOR] },
});
