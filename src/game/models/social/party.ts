import type { Rgba } from "../../../base/color.ts";
import type { Point } from "../../../base/geometry.ts";
import { fromWirePosition } from "../../../protocol/units.ts";
import { type Args, Coord } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";

/** The largest war bands have a few dozen. */
const MAX_MEMBERS = 500;

export interface PartyMember {
  /** Of their object, which may be out of sight. */
  readonly id: number;
  /** Absent until the server has named one. */
  readonly color?: Rgba;
  /** Where the server last said that they were, in world units. */
  readonly lastPlace?: Point;
}

/** `pv`: the party that this character is in. Alone, it may be a party of one. */
export class PartyModel extends ServerModel {
  readonly playerId = this.args.objectId(0);
  readonly #changed = this.emitter<"members" | "places">();
  /** `places` where only someone's position has changed. */
  readonly onChange = this.#changed.event;
  /** The server's number for the party. */
  partyId: number | undefined;
  readonly #members = new Map<number, PartyMember>();
  #leaderId: number | undefined;

  /** In the order in which they joined. */
  get members(): PartyMember[] {
    return [...this.#members.values()];
  }

  get leader(): PartyMember | undefined {
    return this.#leaderId === undefined ? undefined : this.get(this.#leaderId);
  }

  get(id: number): PartyMember | undefined {
    return this.#members.get(id);
  }

  /** Their object's position while it is in sight. */
  positionOf({ id, lastPlace }: PartyMember): Point | undefined {
    return this.context.world.objects.get(id)?.position ?? lastPlace;
  }

  click(id: number, button: number): void {
    this.send("click", id | 0, button);
  }

  leave(): void {
    this.send("leave");
  }

  override receive(name: string, args: Args): boolean {
    if (name === "list") this.#list(args);
    else if (name === "m") this.#place(args);
    else if (name === "pid") this.partyId = args.integer(0);
    else if (name === "ldr") {
      this.#leaderId = args.objectId(0);
      this.#changed.emit("members");
    } else return false;
    return true;
  }

  #list(args: Args): void {
    if (args.length > MAX_MEMBERS) throw new Error(`a party has more than ${MAX_MEMBERS} members`);
    const ids = new Set(args.values.map((_, index) => args.objectId(index)));
    for (const id of this.#members.keys()) if (!ids.has(id)) this.#members.delete(id);
    for (const id of ids) if (!this.#members.has(id)) this.#members.set(id, { id });
    this.#changed.emit("members");
  }

  #place(args: Args): void {
    const member = this.get(args.objectId(0));
    if (!member) return;
    const place = args.values[1];
    const colorAt = place instanceof Coord || place === null ? 2 : 1;
    const color = args.has(colorAt) ? args.color(colorAt) : member.color;
    const lastPlace = place instanceof Coord ? fromWirePosition(place) : undefined;
    this.#members.set(member.id, { id: member.id, color, lastPlace });
    this.#changed.emit(color === member.color ? "places" : "members");
  }
}
