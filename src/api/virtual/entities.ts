import { Prop, type PropShape } from "../../game/world/props.ts";
import { either, handleOf } from "../core/checks.ts";
import { Collection } from "../core/collection.ts";
import { ApiError, Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Gob, gob } from "../game/world/gob.ts";
import { type Position, position } from "../game/world/position.ts";
import { Entity, requireDurable } from "./entity.ts";
import { type EntityKind, Stand, Standing } from "./stand.ts";

/** A place to stand at, or an object to follow. */
export type Anchor = Position | Gob;

export const ANCHOR = ["anchor", either(position, gob)] as const;

/** Things of yours in the world, oldest first. A string filter matches a part of what one draws. */
export class Entities<Kind extends Entity = Entity> extends Collection<Kind> {
  readonly #kind: EntityKind | undefined;

  constructor(scope: Scope, kind?: EntityKind) {
    const members = () =>
      scope.single(Stand).all.flatMap((thing) => (kind && thing.kind !== kind ? [] : (thing.handle as Kind)));
    super(scope, members, kind === "patch" ? undefined : (entity) => Entity.standingOf(entity).name);
    this.#kind = kind;
  }

  /** Ends one. One that has ended already is left so. */
  remove(entity: Entity): this {
    const thing = Entity.standingOf(entity);
    if (this.#kind && thing.kind !== this.#kind)
      throw new ApiError(`${Handle.kindOf(this)}.remove: ${entity} is not one of these.`);
    thing.dispose();
    return this;
  }
}

declareVerbs(Entities, "Entities", {
  remove: { args: [["entity", handleOf(Entity, "a thing that you stood in the world")]] },
});

export interface Plan {
  readonly kind: EntityKind;
  readonly shape: PropShape;
  readonly anchor: Anchor;
  readonly name?: string | undefined;
}

/** The body of each collection's `add`. */
export function stand<Kind extends Entity>(
  scope: Scope,
  { kind, shape, anchor, name }: Plan,
  make: (thing: Standing) => Kind,
): Kind {
  const verb = `hafen.virtual():${kind}():add`;
  if (!scope.client.sessions.some(({ game }) => game.screen))
    throw new ApiError(`${verb}: no character is in the world.`);
  if (anchor instanceof Gob && anchor.sessions().count() === 0)
    throw new ApiError(`${verb}: ${anchor} is not in sight.`);
  const thing = new Standing(
    kind,
    new Prop(shape),
    anchor instanceof Gob ? anchor.id() : requireDurable(verb, anchor),
    name,
  );
  try {
    const entity = make(thing);
    scope.single(Stand).add(thing);
    return entity;
  } catch (error) {
    thing.dispose();
    throw error;
  }
}
