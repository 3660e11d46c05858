import type { CameraMode } from "../../hud/world/views.ts";

/** Radians and world units. `bearing` is where the eye stands, anticlockwise from east as seen from above. */
export interface Orbit {
  bearing: number;
  elevation: number;
  distance: number;
}

/** From the south-east, as the game has always been seen. */
export const HOME: Readonly<Orbit> = { bearing: -Math.PI / 4, elevation: 0.58, distance: 270 };

type Range = readonly [low: number, high: number];

/** What tells one camera from another. */
export interface Rig {
  readonly elevations: Range;
  readonly distances: Range;
  /** It glides to where it should be, rather than jumping there. */
  readonly eases: boolean;
  /** It rises to see over a hill. */
  readonly climbs?: true;
  /** It has no perspective, and comes to rest looking along one of the tiles' diagonals. */
  readonly isometric?: true;
  /** It can be moved away from the character. */
  readonly roams?: true;
}

/** From level to just short of straight down, where a bearing means nothing. */
const FREE: Rig = { elevations: [0.02, 1.56], distances: [15, 1600], eases: true };

export const RIGS: Readonly<Record<CameraMode, Rig>> = {
  // From a close look at one person, to as far as the ground that the server sends fills the screen.
  follow: { elevations: [0.12, 1.5], distances: [45, 800], eases: true, climbs: true },
  ortho: { elevations: [Math.PI / 6, Math.PI / 6], distances: [90, 900], eases: true, isometric: true },
  bad: FREE,
  worse: { ...FREE, eases: false },
  rts: { ...FREE, elevations: [0.3, 1.56], roams: true },
};
