import { add, FULL_TURN, GOLDEN_ANGLE, type Point } from "../../base/geometry.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { Prop } from "../../game/world/props.ts";
import { faint, MouseButton, Palette } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { Session } from "../sessions/session.ts";
import { titleOf } from "../sessions/status.ts";
import { translate } from "./frames.ts";

const RING_SIDES = 20;
/** World units. */
const RING_RADIUS = 5.5;
const RING = Array.from({ length: RING_SIDES }, (_, side) => ({
  x: RING_RADIUS * Math.cos((FULL_TURN * side) / RING_SIDES),
  y: RING_RADIUS * Math.sin((FULL_TURN * side) / RING_SIDES),
}));

/** The first goes to the very spot. The others wind round it, and never stand on one another. */
function standingRoom(index: number): Point {
  const away = 1.3 * RING_RADIUS * Math.sqrt(index);
  return { x: away * Math.cos(GOLDEN_ANGLE * index), y: away * Math.sin(GOLDEN_ANGLE * index) };
}

/** The characters whom a click on the ground sends walking. Each has a ring under it. */
export class Selection {
  #members: readonly Session[] = [];
  /** Holds the rings, in the world that is on screen. */
  #shown = new Owner();

  constructor(private readonly application: Application) {}

  get members(): readonly Session[] {
    return this.#members.filter((session) => this.playing.includes(session));
  }

  set members(members: readonly Session[]) {
    this.#members = members;
    this.redraw();
  }

  get playing(): Session[] {
    return this.application.sessions.filter(({ game }) => game.inWorld);
  }

  /** Whether a click would move anyone but the character on screen. */
  get commands(): boolean {
    return this.members.some((session) => session !== this.application.current);
  }

  /** Where a character stands, as the session on screen counts it. */
  placeOf({ game }: Session): Point | undefined {
    const position = game.screen?.mapView?.player?.position;
    const shown = this.application.current?.game.world.map;
    return position && shown && translate(position, game.world.map, shown);
  }

  /** `ground` is a place of the session on screen. Whoever shares no ground with it stays, and that is said. */
  walkTo(ground: Point): void {
    const shown = this.application.current!.game.world.map;
    for (const [index, session] of this.members.entries()) {
      const { world, screen } = session.game;
      const target = translate(add(ground, standingRoom(index)), shown, world.map);
      if (target) screen?.mapView?.click({ ground: target, mods: 0 }, MouseButton.left);
      else this.application.notify(`${titleOf(session)} is too far away to be sent there.`, true);
    }
  }

  /** To be called when another session has come on screen, or one has gone. */
  redraw(): void {
    this.#shown.dispose();
    this.#shown = new Owner();
    this.#members = this.members;
    if (this.commands) for (const member of this.#members) this.#shown.own(this.#ring(member));
  }

  #ring(member: Session): Cancel {
    const props = this.application.current?.game.world.props;
    const border = { color: Palette.paleGold, width: 0.7 };
    const ring = new Prop({ kind: "patch", rings: [RING], border, occluded: true });
    ring.tint = faint(Palette.paleGold, 0.2);
    const stop = this.application.onTick(() => {
      const place = this.placeOf(member);
      if (!place) return props?.hide(ring);
      if (props?.has(ring) && place.x === ring.at.x && place.y === ring.at.y) return;
      ring.at = place;
      props?.show(ring);
    });
    return () => {
      stop();
      props?.hide(ring);
    };
  }
}
