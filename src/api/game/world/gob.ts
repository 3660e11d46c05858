import type { Rgba } from "../../../base/color.ts";
import { distance } from "../../../base/geometry.ts";
import type { GameObject } from "../../../game/world/game-object.ts";
import type { LocalLook, Outline } from "../../../game/world/looks.ts";
import { boolean, check, handleOf, optional } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { type Color, snapshot, toRgba } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { Session } from "../../session.ts";
import type { SessionScope } from "../session-scope.ts";
import { Kin } from "../social/kin.ts";
import { Party, type PartyMember } from "../social/party.ts";
import { GobOverlays } from "./gob-overlays.ts";
import { copyOfLine, LookBook, lineAnswer, lineOf, OUTLINE, TINT } from "./looks.ts";
import { Materials } from "./materials.ts";
import { Position, ringsIn } from "./position.ts";

const PLAYER_BODY = "gfx/borka/body";

export interface GobInfo {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly name?: string;
  readonly isplayer?: boolean;
  readonly hp?: number;
  readonly moving: boolean;
  readonly speed?: number;
  readonly speech?: string;
  readonly icon?: string;
  /** The resource of each of the game's overlays on it. */
  readonly overlays?: string[];
  readonly sdt?: number[];
  readonly pose?: string[];
  readonly materials?: string[];
  readonly visible: boolean;
  readonly tint?: Rgba;
  readonly outline?: Outline;
}

/** The sessions that can see an object. A string filter matches a part of the account's name. */
export class Viewers extends Collection<Session> {}

declareVerbs(Viewers, "Viewers", {});

/**
 * An object in the world: a tree, a house, an animal, a character. Once it is out of sight, reads give nil and writes do
 * nothing. A look that is written shows in every session, until the last of them loses sight of it or your addon ends.
 */
export class Gob extends Handle {
  readonly #within: SessionScope;
  readonly #id: number;
  #overlays: GobOverlays | undefined;
  #materials: Materials | undefined;

  constructor(within: SessionScope, id: number) {
    super(within.scope);
    this.#within = within;
    this.#id = id;
  }

  static withinOf(gob: Gob): SessionScope {
    return gob.#within;
  }

  get #object(): GameObject | undefined {
    return this.#within.game?.world.objects.get(this.#id);
  }

  protected override get identity(): number {
    return this.#id;
  }

  /** The server's number for it. */
  id(): number {
    return this.#id;
  }

  /** Whether it is in sight. */
  exists(): boolean {
    return this.#object !== undefined;
  }

  /** The sessions that can see it now. */
  sessions(): Viewers {
    const { scope } = this;
    const seeing = () => scope.client.sessions.filter(({ game }) => game.world.objects.get(this.#id));
    return new Viewers(
      scope,
      () => seeing().map((host) => scope.sessionOf(host)),
      (session) => session.user(),
    );
  }

  /** The name of its resource, such as `gfx/terobjs/trees/oak`. */
  name(): string | undefined {
    const object = this.#object;
    return object && this.#within.game?.world.nameOf(object);
  }

  /** Where it is now, with its motion counted. */
  position(): Position | undefined {
    const object = this.#object;
    return object && new Position(this.#within, object.position);
  }

  /** Radians: 0 is east, growing toward south. */
  facing(): number | undefined {
    return this.#object?.facing;
  }

  /** From 0 to 1, which is undamaged. Nil for what cannot be damaged. */
  health(): number | undefined {
    return this.#object?.health;
  }

  /** Whether it is under way. */
  moving(): boolean | undefined {
    const object = this.#object;
    return object && object.speed > 0;
  }

  /** World units a second. Nil while it stands. */
  speed(): number | undefined {
    return this.#object?.speed || undefined;
  }

  /** What its speech bubble says. */
  speech(): string | undefined {
    return this.#object?.speech?.text;
  }

  /** The name of its icon on the map, once that has loaded. */
  icon(): string | undefined {
    const icon = this.#object?.icon;
    return icon && this.#within.game?.resources.load(icon.resource).value?.first("tooltip")?.text;
  }

  /** Whether it is a player's character. */
  player(): boolean | undefined {
    return this.#object && this.name() === PLAYER_BODY;
  }

  /** The kin whose character or hearth fire it is. */
  kin(): Kin | undefined {
    return Kin.at(this.#within, this.#object);
  }

  /** The member of this character's party that it is. */
  party(): PartyMember | undefined {
    return this.#object && this.#within.single(Party).get(this.#id);
  }

  /** To another gob, or to the player. */
  distance(other?: Gob): number | undefined {
    const from = this.#object;
    const to = other ? this.#within.game?.world.objects.get(other.#id) : this.#within.game?.screen?.mapView?.player;
    return from && to && distance(from.position, to.position);
  }

  /** The state bytes that came with its resource, such as a crop's stage. Nil for a character or an animal. */
  sdt(): number[] | undefined {
    const appearance = this.#object?.appearance;
    return appearance?.kind === "sprite" ? [...appearance.data] : undefined;
  }

  /** The names of the poses that a character or an animal is in. Nil for other things. */
  pose(): string[] | undefined {
    const [object, game] = [this.#object, this.#within.game];
    if (!game || object?.appearance?.kind !== "composite") return undefined;
    return game.world.objects.posesOf(object).flatMap((pose) => game.resources.nameOf(pose) ?? []);
  }

  /** The rings that it covers on the ground. Nil if it has none, and until its resource has loaded. */
  hitbox(): Position[][] | undefined {
    const [object, game] = [this.#object, this.#within.game];
    return object && game && ringsIn(this.#within, game.world.footprints.ringsOf(object));
  }

  /** Labels and painters at it: yours, and the game's own. */
  overlay(): GobOverlays {
    this.#overlays ??= new GobOverlays(this, this.#within);
    return this.#overlays;
  }

  /** The materials that the server has dressed it in. */
  materials(): Materials {
    this.#materials ??= new Materials(this.#within, this.#id);
    return this.#materials;
  }

  /** How large it is drawn. 1 is its own size. */
  get scale() {
    return this.property(
      () => this.#look?.scale,
      (scale: number) => this.#restyle("scale", scale === 1 ? undefined : scale),
    );
  }

  /** Whether its model is drawn. A hidden one cannot be clicked. */
  get visible() {
    return this.property(
      () => this.#look?.visible,
      (visible: boolean) => this.#restyle("visible", visible ? undefined : false),
    );
  }

  /** A colour that is mixed into it, by that colour's alpha. */
  get tint() {
    return this.property(
      () => this.#look?.tint && { ...this.#look.tint },
      (tint: Color | null) => this.#restyle("tint", tint ? toRgba(tint) : undefined),
    );
  }

  /** A ring round what is seen of it, 2 pixels wide unless you say. In Lua, reading gives the colour and the width. */
  get outline() {
    return this.property(
      () => lineAnswer(this.scope, this.#look?.outline),
      (ink: Color | null, width?: number) => this.#restyle("outline", lineOf(ink, width)),
    );
  }

  /** A snapshot. */
  info(): GobInfo | undefined {
    const [object, game, look] = [this.#object, this.#within.game, this.#look];
    if (!object || !game || !look) return undefined;
    const name = this.name();
    const some = (names: (string | undefined)[]) =>
      names.length > 0 ? names.filter((each) => each !== undefined) : undefined;
    return snapshot({
      id: this.#id,
      x: object.position.x,
      y: object.position.y,
      angle: object.facing,
      name,
      isplayer: name === undefined ? undefined : this.player(),
      hp: object.health,
      moving: object.speed > 0,
      speed: this.speed(),
      speech: this.speech(),
      icon: this.icon(),
      overlays: some([...object.overlays.values()].map(({ resource }) => game.resources.nameOf(resource))),
      sdt: this.sdt(),
      pose: this.pose(),
      materials: some(
        this.materials()
          .list()
          .map((slot) => slot.material()?.name()),
      ),
      visible: look.visible,
      tint: this.tint(),
      outline: copyOfLine(look.outline),
    });
  }

  get #look(): LocalLook | undefined {
    return this.#object && this.#within.game?.world.looks.of(this.#id);
  }

  #restyle<Name extends "scale" | "visible" | "tint" | "outline">(
    trait: Name,
    value: LocalLook[Name] | undefined,
  ): void {
    if (this.#object) this.scope.shared(LookBook).write(this.scope, this.#id, trait, value);
  }
}

export const gob = handleOf(Gob, "a Gob");

const positive = check<number>("a finite number above 0", (value) => Number.isFinite(value) && (value as number) > 0);

declareVerbs(Gob, "Gob", {
  distance: { args: [["other", optional(gob)]] },
  scale: { args: [["scale", positive]] },
  visible: { args: [["visible", boolean]] },
  tint: TINT,
  outline: OUTLINE,
});
