import type { Rgba } from "../../../base/color.ts";
import { GROUP_COLORS, type KinEntry, KinModel, MAX_GROUP } from "../../../game/models/social/kin.ts";
import type { GameObject } from "../../../game/world/game-object.ts";
import { servedAttributesOf } from "../../../game/world/served-attributes.ts";
import { ListBox } from "../../../ui/index.ts";
import { type Check, check, either, integer, text, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { WAIT_OPTIONS, type WaitOptions } from "../../core/waiting.ts";
import { Widget } from "../../ui/widget/widget.ts";
import type { SessionScope } from "../session-scope.ts";
import type { Gob } from "../world/gob.ts";

const MAX_NAME_LENGTH = 64;

/** What a player could type into an entry. */
export function typedLine(most: number): Check<string> {
  const pattern = new RegExp(`^\\P{Cc}{1,${most}}$`, "u");
  return check(
    `1 to ${most} characters, with no control characters`,
    (value) => typeof value === "string" && pattern.test(value),
  );
}

export interface KinInfo {
  readonly id: number;
  readonly name: string;
  readonly group: number;
  readonly color?: Rgba;
  readonly online: boolean;
}

function rosterOf(within: SessionScope): KinModel | undefined {
  return within.game?.models.newest(KinModel);
}

function requireRoster(within: SessionScope, verb: string): KinModel {
  const roster = rosterOf(within);
  if (!roster) throw new ApiError(`${verb}: ${within.user} has no list of kin yet.`);
  return roster;
}

/** Someone whom a character knows by name. While they are not on its list, reads give `undefined`. */
export class Kin extends Handle {
  readonly #within: SessionScope;
  readonly #id: number;

  constructor(within: SessionScope, id: number) {
    super(within.scope);
    this.#within = within;
    this.#id = id;
  }

  /** Whose mark an object carries, as a kin's body and hearth fire do. */
  static at(within: SessionScope, object: GameObject | undefined): Kin | undefined {
    const { game } = within;
    const id = game && object && servedAttributesOf(object, game.resources).kinId;
    return id !== undefined && rosterOf(within)?.get(id) ? within.single(KinList).get(id) : undefined;
  }

  get #entry(): KinEntry | undefined {
    return rosterOf(this.#within)?.get(this.#id);
  }

  protected override get identity(): number {
    return this.#id;
  }

  /** The server's number for them, in this character's list alone. */
  id(): number {
    return this.#id;
  }

  /** Whether they are on the list. */
  exists(): boolean {
    return this.#entry !== undefined;
  }

  /** What this character calls them. */
  name(): string | undefined {
    return this.#entry?.name;
  }

  /** From 0 to 254. A write shows once the server has answered. */
  get group() {
    return this.property(
      () => this.#entry?.group,
      (group: number) => this.#require("group").regroup(this.#id, group),
    );
  }

  /** That of their group. Only the groups 0 to 7 have one. */
  color(): Rgba | undefined {
    const color = GROUP_COLORS[this.#entry?.group ?? -1];
    return color && { ...color };
  }

  /** Whether they are playing. */
  online(): boolean | undefined {
    return this.#entry && this.#entry.status === "online";
  }

  /** Their body if it is in sight, or else another object of theirs, such as their hearth fire. */
  gob(): Gob | undefined {
    const within = this.#within;
    const theirs = [...(within.game?.world.objects ?? [])].filter((object) => Kin.at(within, object) === this);
    const object = theirs.find(({ appearance }) => appearance?.kind === "composite") ?? theirs[0];
    return object && this.scope.sessionOf(within.user).world().gob().get(object.id);
  }

  /** Their row of the kin window, while that is open and the row is in view. */
  widget(): Widget | undefined {
    const roster = rosterOf(this.#within);
    const [list] = (roster && this.#within.session?.tree.byServerId(roster.id)?.descendants(ListBox)) ?? [];
    return Widget.of(this.scope, list?.showing ? list.rows.find(({ item }) => item === this.#entry) : undefined);
  }

  /** A snapshot. */
  info(): KinInfo | undefined {
    const entry = this.#entry;
    return (
      entry &&
      snapshot({ id: entry.id, name: entry.name, group: entry.group, color: this.color(), online: this.online()! })
    );
  }

  /** Changes what this character calls them. */
  rename(name: string, options?: WaitOptions): Promise<void> {
    const roster = this.#require("rename");
    const rename = (): void => roster.rename(this.#id, name);
    return this.#within.act("the new name", rename, () => this.name() === name, options);
  }

  /** Ends the kinship. They stay on the list, as someone who is remembered. */
  endKin(options?: WaitOptions): Promise<void> {
    if (this.#entry?.status === "remembered") throw new ApiError("Kin.endKin: they are no kin. See Kin.forget.");
    return this.#remove("endKin", options);
  }

  /** Takes someone who is only remembered off the list. */
  forget(options?: WaitOptions): Promise<void> {
    const status = this.#entry?.status;
    if (status && status !== "remembered") throw new ApiError("Kin.forget: they are still kin. See Kin.endKin.");
    return this.#remove("forget", options);
  }

  #remove(verb: string, options: WaitOptions | undefined): Promise<void> {
    const roster = this.#require(verb);
    const isDone = (): boolean => !this.#entry || (verb === "endKin" && this.#entry.status === "remembered");
    return this.#within.act("the list of kin to change", () => roster.remove(this.#id), isDone, options);
  }

  #require(verb: string): KinModel {
    const roster = requireRoster(this.#within, `Kin.${verb}`);
    if (!this.#entry) throw new ApiError(`Kin.${verb}: nobody on the list has the id ${this.#id}.`);
    return roster;
  }
}

declareVerbs(Kin, "Kin", {
  group: { permission: "kin.group", args: [["group", whole(0, MAX_GROUP)]] },
  rename: { permission: "kin.rename", args: [["name", typedLine(MAX_NAME_LENGTH)], WAIT_OPTIONS] },
  endKin: { permission: "kin.end", args: [WAIT_OPTIONS] },
  forget: { permission: "kin.forget", args: [WAIT_OPTIONS] },
});

/** Those whom a character knows by name, in the order of its kin window. A string filter matches a part of the name. */
export class KinList extends Collection<Kin> {
  readonly #within: SessionScope;
  readonly #handles = new WeakValues((id: number) => new Kin(this.#within, id));

  constructor(within: SessionScope) {
    super(
      within.scope,
      () => rosterOf(within)?.entries.map(({ id }) => this.#handles.get(id)) ?? [],
      (kin) => kin.name(),
    );
    this.#within = within;
  }

  /** An id always gives the same Kin, on the list or not. A name must be whole, in any case, and may give nobody. */
  get(key: number | string): Kin | undefined {
    if (typeof key === "number") return this.#handles.get(key);
    const entry = rosterOf(this.#within)?.entries.find(({ name }) => name.toLowerCase() === key.toLowerCase());
    return entry && this.#handles.get(entry.id);
  }

  /** Asks to become kin with whoever has that hearth secret. The server does not say if nobody has. */
  add(secret: string): void {
    requireRoster(this.#within, "KinList.add").addBySecret(secret);
  }
}

declareVerbs(KinList, "KinList", {
  get: { args: [["key", either(integer, text)]] },
  add: { permission: "kin.add", args: [["secret", typedLine(MAX_NAME_LENGTH)]] },
});
