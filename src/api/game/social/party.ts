import { type Rgba, rgba } from "../../../base/color.ts";
import type { Point } from "../../../base/geometry.ts";
import { type PartyMember as Member, PartyModel } from "../../../game/models/social/party.ts";
import { whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Gob } from "../world/gob.ts";
import { Position } from "../world/position.ts";

export interface PartyMemberInfo {
  readonly id: number;
  readonly x?: number;
  readonly y?: number;
  readonly color: Rgba;
  readonly leader: boolean;
}

function partyOf(within: SessionScope): PartyModel | undefined {
  return within.game?.models.newest(PartyModel);
}

/** Someone in a character's party. While they are out of it, reads give `undefined`. */
export class PartyMember extends Handle {
  readonly #within: SessionScope;
  readonly #id: number;

  constructor(within: SessionScope, id: number) {
    super(within.scope);
    this.#within = within;
    this.#id = id;
  }

  get #member(): Member | undefined {
    return partyOf(this.#within)?.get(this.#id);
  }

  get #point(): Point | undefined {
    return this.#member && partyOf(this.#within)?.positionOf(this.#member);
  }

  protected override get identity(): number {
    return this.#id;
  }

  /** The id of their gob. */
  id(): number {
    return this.#id;
  }

  /** Whether they are in the party. */
  exists(): boolean {
    return this.#member !== undefined;
  }

  /** Their gob, which may be out of sight. */
  gob(): Gob {
    return this.scope.sessionOf(this.#within.user).world().gob().get(this.#id);
  }

  /** Where they are or, out of sight, where the server last said that they were. */
  position(): Position | undefined {
    const point = this.#point;
    return point && new Position(this.#within, point);
  }

  /** Their colour in the party. It is black until the server has named one. */
  color(): Rgba | undefined {
    return this.#member && { ...(this.#member.color ?? rgba(0, 0, 0)) };
  }

  /** A snapshot. */
  info(): PartyMemberInfo | undefined {
    const color = this.color();
    const leader = partyOf(this.#within)?.leader?.id === this.#id;
    return color && snapshot({ id: this.#id, x: this.#point?.x, y: this.#point?.y, color, leader });
  }
}

declareVerbs(PartyMember, "PartyMember", {});

/** The members of a character's party, itself among them, in the order in which they joined. They have no names. */
export class Party extends Collection<PartyMember> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new PartyMember(this.#within, id));

  constructor(within: SessionScope) {
    super(within.scope, () => partyOf(within)?.members.map(({ id }) => this.#handles.get(id)) ?? []);
    this.#within = within;
  }

  /** The member whose gob has that id. */
  get(id: number): PartyMember | undefined {
    return partyOf(this.#within)?.get(id) && this.#handles.get(id);
  }

  /** The member who leads it. */
  leader(): PartyMember | undefined {
    const leader = partyOf(this.#within)?.leader;
    return leader && this.#handles.get(leader.id);
  }
}

declareVerbs(Party, "Party", { get: { args: [["id", whole(0, 0xffffffff)]] } });
