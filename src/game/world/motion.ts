import type { Point } from "../../base/geometry.ts";
import type { Chase, Following } from "../../protocol/objects/index.ts";

/** The client runs a little slow, so that the server's next word moves an object on rather than back. */
const PACE = 0.9;
/** How many seconds linear motion may run ahead of the server's last step. */
const MAX_LEAD = 0.5;

/** Times are in seconds since the motion began. */
export class LinearMotion {
  readonly kind = "linear";
  time = 0;
  serverTime = 0;
  end: number | undefined;
  /** It ran too far ahead, and waits for a step that overtakes it. */
  #frozen = false;

  constructor(
    readonly start: Point,
    /** World units per second. */
    readonly velocity: Point,
  ) {}

  get position(): Point {
    return { x: this.start.x + this.velocity.x * this.time, y: this.start.y + this.velocity.y * this.time };
  }

  get speed(): number {
    return Math.hypot(this.velocity.x, this.velocity.y);
  }

  step(serverTime: number, end: number | undefined): void {
    this.serverTime = serverTime;
    this.end = end;
    if (serverTime <= this.time) return;
    this.time = serverTime;
    this.#frozen = false;
  }

  advance(seconds: number): void {
    if (this.#frozen) return;
    this.time += seconds * PACE;
    if (this.end !== undefined && this.time > this.end) this.time = this.end;
    else if (this.time > this.serverTime + MAX_LEAD) {
      this.time = this.serverTime + MAX_LEAD;
      this.#frozen = true;
    }
  }
}

export class HomingMotion {
  readonly kind = "homing";
  /** World units covered since the last move. */
  covered = 0;

  constructor(public chase: Chase) {}

  get speed(): number {
    return this.chase.speed;
  }

  advance(seconds: number): void {
    this.covered += this.chase.speed * seconds * PACE;
  }
}

export interface FollowMotion extends Following {
  readonly kind: "follow";
}

export type Motion = LinearMotion | HomingMotion | FollowMotion;
