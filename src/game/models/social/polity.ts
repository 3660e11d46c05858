import { requireRoom } from "../../../base/collections.ts";
import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";

/** More than the players of a whole world. */
const MAX_MEMBERS = 50_000;

/** What keeps a polity or a claim standing. */
export interface Authority {
  readonly value: number;
  readonly cap: number;
  /** A day. */
  readonly drain: number;
  /** It protects nothing just now. */
  readonly offline: boolean;
}

export const NO_AUTHORITY: Authority = { value: 0, cap: 0, drain: 0, offline: false };

export function readAuthority(args: Args): Authority {
  return { value: args.integer(0), cap: args.integer(1), drain: args.integer(2, 0), offline: args.flag(3, false) };
}

export interface PolityMember {
  /** `null` for this character. */
  readonly kinId: number | null;
  /** Where the server gives one. */
  readonly group?: number;
}

/** `ui/polity`, `ui/vlg` and `ui/realm`: a body of people that this character belongs to. */
export class PolityModel extends ServerModel {
  readonly name = this.args.string(0);
  readonly #changed = this.emitter<"authority" | "members">();
  readonly onChange = this.#changed.event;
  authority = NO_AUTHORITY;
  /** A realm's. */
  thingwalls = 0;
  readonly #members = new Map<number | null, PolityMember>();

  get members(): PolityMember[] {
    return [...this.#members.values()];
  }

  /** The server answers with a child that shows the member. */
  select(member: PolityMember | undefined): void {
    this.send("sel", ...(member ? [member.kinId] : []));
  }

  /** The server answers with a child that shows the group's rights. */
  selectGroup(group: number): void {
    this.send("gsel", group);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "auth") this.authority = readAuthority(args);
    else if (name === "authn") this.thingwalls = args.string(0) === "t" ? args.integer(1) : this.thingwalls;
    else if (name === "rm") this.#members.delete(kinIdOf(args));
    else if (name === "add") {
      if (!this.#members.has(kinIdOf(args))) requireRoom(this.#members.size, MAX_MEMBERS, "members");
      const [kinId, group] = [kinIdOf(args), args.values[1]];
      this.#members.set(kinId, typeof group === "number" ? { kinId, group } : { kinId });
    } else return false;
    this.#changed.emit(name.startsWith("auth") ? "authority" : "members");
    return true;
  }
}

function kinIdOf(args: Args): number | null {
  return args.has(0) ? args.integer(0) : null;
}
