import { distance, lerp, type Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import { AttributeType, NO_DATA } from "../../../protocol/objects/index.ts";
import type { Figure } from "../../art/catalogue/index.ts";
import { Entity } from "./entity.ts";
import { type Realm, TICK_MILLISECONDS } from "./realm.ts";

/** A client stops an object 0.5 s after its last step. All walkers step in the same frame, and so share datagrams. */
const STEP_FRAMES = 250 / TICK_MILLISECONDS;
/** A shorter leg, in world units, has no direction to speak of. */
const SHORTEST_LEG = 0.05;

interface Leg {
  readonly from: Point;
  readonly to: Point;
  /** By the realm's clock, in seconds. */
  readonly began: number;
  readonly seconds: number;
}

interface Journey {
  leg: Leg;
  readonly ahead: Point[];
  readonly arrived: (() => void) | undefined;
}

/** A person or an animal. It goes where it is told: what is in the way is the caller's concern. */
export class Walker extends Entity {
  #journey: Journey | undefined;
  #poseSequence = 0;
  #speed: number;
  /** Names all that it wears and holds. */
  #dressed = "";

  constructor(
    realm: Realm,
    readonly figure: Figure,
    position: Point,
    angle?: number,
  ) {
    super(realm, position, angle);
    this.own(() => realm.walkers.delete(this));
    this.set((idOf) => ({ type: AttributeType.composite, base: idOf(figure.base) }));
    this.#speed = figure.speed;
    this.dress(figure);
    this.#pose(figure.poses.idle);
  }

  get moving(): boolean {
    return this.#journey !== undefined;
  }

  /** In world units a second. A journey goes on at the new speed. */
  set speed(speed: number) {
    const journey = speed === this.#speed ? undefined : this.#journey;
    this.#speed = speed;
    if (journey) this.walk([journey.leg.to, ...journey.ahead], journey.arrived);
  }

  dress({ models, held }: Pick<Figure, "models" | "held">): void {
    const dressed = JSON.stringify([models, held]);
    if (dressed === this.#dressed) return;
    this.#dressed = dressed;
    this.set((idOf) => ({
      type: AttributeType.models,
      models: models.map(idOf).map((resource) => ({ resource, materials: [{ resource, data: NO_DATA }] })),
    }));
    if (!held) return;
    this.set((idOf) => ({
      type: AttributeType.equipment,
      equipment: held.map(({ name, bone }) => ({
        kind: 0,
        at: bone,
        resource: idOf(name),
        data: NO_DATA,
        offset: [0, 0, 0],
      })),
    }));
  }

  /** Gives up any earlier route. `arrived` is called at the last point, which for an empty route is at once. */
  walk(route: readonly Point[], arrived?: () => void): void {
    if (this.disposed) return;
    const ahead = [...route];
    const leg = this.#beginLeg(this.position, ahead, this.#now);
    if (!leg) {
      this.stop();
      arrived?.();
      return;
    }
    if (!this.#journey) this.#pose(this.figure.poses.walking);
    this.#journey = { leg, ahead, arrived };
    this.realm.walkers.add(this);
  }

  stop(): void {
    if (!this.#journey) return;
    this.#journey = undefined;
    this.realm.walkers.delete(this);
    this.place(this.position);
    this.forget(AttributeType.lineBegin);
    this.set(() => ({ type: AttributeType.lineStep, time: undefined, end: undefined }));
    this.#pose(this.figure.poses.idle);
  }

  face(target: Point): void {
    this.place(this.position, angleTo(this.position, target));
  }

  /** Stands still and plays a pose once. */
  perform(pose: string, seconds: number): void {
    this.stop();
    this.#pose(this.figure.poses.idle, { pose, seconds });
  }

  /** Stands in a pose until the result is called, or it does something else. */
  hold(pose: string): Cancel {
    this.stop();
    this.#pose(pose);
    const sequence = this.#poseSequence;
    return () => {
      if (sequence === this.#poseSequence) this.#pose(this.figure.poses.idle);
    };
  }

  /** Called in each frame of a journey. */
  advance(): void {
    const journey = this.#journey;
    if (!journey) return;
    const now = this.#now;
    while (now >= journey.leg.began + journey.leg.seconds) {
      const { to, began, seconds } = journey.leg;
      const next = this.#beginLeg(to, journey.ahead, began + seconds);
      if (!next) {
        this.drift(to);
        this.stop();
        journey.arrived?.();
        return;
      }
      journey.leg = next;
    }
    const { from, to, began, seconds } = journey.leg;
    const time = now - began;
    this.drift({ x: lerp(from.x, to.x, time / seconds), y: lerp(from.y, to.y, time / seconds) });
    if (this.realm.frame % STEP_FRAMES === 0) this.set(() => ({ type: AttributeType.lineStep, time, end: seconds }));
  }

  get #now(): number {
    return this.realm.clock.now() / 1000;
  }

  /** Takes the next point off `ahead` and sets out for it, if there is one. */
  #beginLeg(from: Point, ahead: Point[], began: number): Leg | undefined {
    let to = ahead.shift();
    while (to && distance(from, to) < SHORTEST_LEG) to = ahead.shift();
    if (!to) return undefined;
    const seconds = distance(from, to) / this.#speed;
    const velocity = { x: (to.x - from.x) / seconds, y: (to.y - from.y) / seconds };
    this.place(from, angleTo(from, to));
    this.set(() => ({ type: AttributeType.lineBegin, start: from, velocity }));
    this.set(() => ({ type: AttributeType.lineStep, time: 0, end: seconds }));
    return { from, to, began, seconds };
  }

  #pose(standing: string, once?: { readonly pose: string; readonly seconds: number }): void {
    this.#poseSequence = (this.#poseSequence + 1) & 0xff;
    this.set((idOf) => ({
      type: AttributeType.poses,
      sequence: this.#poseSequence,
      blend: true,
      standing: [{ resource: idOf(standing), data: NO_DATA }],
      once: once && { poses: [{ resource: idOf(once.pose), data: NO_DATA }], seconds: once.seconds },
    }));
  }
}

function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
