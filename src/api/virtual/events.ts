import { Emitter } from "../../base/emitter.ts";
import type { Source, Sources } from "../core/events.ts";
import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { Entity } from "./entity.ts";
import type { Ghost, Model } from "./models.ts";
import type { Patch } from "./patch.ts";
import type { Sprite } from "./pictures.ts";
import type { EntityKind } from "./stand.ts";

interface Click {
  readonly kind: EntityKind;
  readonly entity: Entity;
  readonly button: number;
  readonly x: number;
  readonly y: number;
}

/** The clicks on one caller's things. */
export class Clicks {
  readonly clicked = new Emitter<Click>();
}

/** A click on a thing of yours. Of the four that name it, only the event's own is not nil. */
export class EntityClick extends Handle {
  readonly #click: Click;

  constructor(scope: Scope, click: Click) {
    super(scope);
    this.#click = click;
  }

  /** What `GhostClicked` is about. */
  ghost(): Ghost | undefined {
    return this.#entity("ghost");
  }

  /** What `SpriteClicked` is about. */
  sprite(): Sprite | undefined {
    return this.#entity("sprite");
  }

  /** What `ObjectClicked` is about. */
  object(): Model | undefined {
    return this.#entity("object");
  }

  /** What `PatchClicked` is about. */
  patch(): Patch | undefined {
    return this.#entity("patch");
  }

  /** 1 is left, and 3 is right. */
  button(): number {
    return this.#click.button;
  }

  /** Of the ground under the pointer. */
  x(): number {
    return this.#click.x;
  }

  /** Of the ground under the pointer. */
  y(): number {
    return this.#click.y;
  }

  #entity<Kind extends Entity>(kind: EntityKind): Kind | undefined {
    return this.#click.kind === kind ? (this.#click.entity as Kind) : undefined;
  }
}

declareVerbs(EntityClick, "EntityClick", {});

export interface VirtualEvents {
  /** A clickable ghost of yours was clicked. */
  GhostClicked(event: EntityClick): void;
  /** A clickable sprite of yours was clicked. */
  SpriteClicked(event: EntityClick): void;
  /** A clickable model of yours was clicked. */
  ObjectClicked(event: EntityClick): void;
  /** A clickable patch of yours was clicked. */
  PatchClicked(event: EntityClick): void;
}

export function virtualSources(scope: Scope): Sources<VirtualEvents> {
  const of =
    (kind: EntityKind): Source<(event: EntityClick) => void> =>
    (fire) =>
      scope.single(Clicks).clicked.event((click) => click.kind === kind && fire(new EntityClick(scope, click)));
  return {
    GhostClicked: of("ghost"),
    SpriteClicked: of("sprite"),
    ObjectClicked: of("object"),
    PatchClicked: of("patch"),
  };
}
