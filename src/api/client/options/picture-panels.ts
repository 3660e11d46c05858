import { boolean, integer, number, oneOf } from "../../core/checks.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { anyNumber, guarded, Panel } from "./panel.ts";

/** How much of the world is drawn. Each applies at once, and changes only the picture. */
export class PerformanceOptions extends Panel {
  /** The share of grass, pebbles and flowers that is drawn, from 0 to 100. */
  get flavor() {
    return this.setting("flavor");
  }

  /** The share of a crop's sprouts, from 1 to 100. */
  get crops() {
    return this.setting("crops");
  }

  /** The share of a clump of herbs, from 1 to 100. */
  get forage() {
    return this.setting("forage");
  }

  /** How softly the ground's variants fade into each other, from 1 to 12. At 0 there are none. */
  get groundBlend() {
    return this.setting("groundBlend");
  }

  /** Edges between kinds of ground. */
  get transitions() {
    return this.setting("transitions");
  }

  /** Ground without hills. */
  get flatTerrain() {
    return this.setting("flatTerrain");
  }

  /** Cliffs one tile tall, on flat ground. */
  get simpleCliffs() {
    return this.setting("simpleCliffs");
  }

  /** Trees that sway. */
  get treeEffects() {
    return this.setting("treeEffects");
  }

  /** Plumes of smoke. */
  get smoke() {
    return this.setting("smoke");
  }

  /** The shadows of clouds. */
  get clouds() {
    return this.setting("clouds");
  }

  /** Falling rain. */
  get rain() {
    return this.setting("rain");
  }

  /** Falling snow. */
  get snow() {
    return this.setting("snow");
  }

  /** The sheen after rain. */
  get wetGround() {
    return this.setting("wetGround");
  }

  /** Kept, but without effect here. */
  get seasonTint() {
    return this.setting("seasonTint");
  }
}

declareVerbs(PerformanceOptions, "PerformanceOptions", {
  flavor: guarded(integer),
  crops: guarded(number),
  forage: guarded(number),
  groundBlend: guarded(number),
  transitions: guarded(boolean),
  flatTerrain: guarded(boolean),
  simpleCliffs: guarded(boolean),
  treeEffects: guarded(boolean),
  smoke: guarded(boolean),
  clouds: guarded(boolean),
  rain: guarded(boolean),
  snow: guarded(boolean),
  wetGround: guarded(boolean),
  seasonTint: guarded(boolean),
});

/** Light, resolution and frame rate. */
export class VideoOptions extends Panel {
  /** Whether things cast shadows. */
  get shadows() {
    return this.setting("shadows");
  }

  /** The world's resolution against the screen's, from 0.25 to 2. */
  get renderScale() {
    return this.setting("renderScale");
  }

  /** Kept, but without effect here. */
  get vsync() {
    return this.setting("vsync");
  }

  /** Frames a second while the window is in front. `math.huge` is no limit. */
  get fpsLimit() {
    return this.setting("fpsLimit");
  }

  /** Frames a second in the background. `math.huge` is no limit. */
  get bgFpsLimit() {
    return this.setting("bgFpsLimit");
  }

  /** Kept, but without effect here. */
  get lightingMode() {
    return this.setting("lightingMode");
  }

  /** From 0 to 32. Kept, but without effect here. */
  get lightLimit() {
    return this.setting("lightLimit");
  }

  /** From 1, the game's own light, to 2, noon at any hour. */
  get brightness() {
    return this.setting("brightness");
  }
}

declareVerbs(VideoOptions, "VideoOptions", {
  shadows: guarded(boolean),
  renderScale: guarded(number),
  vsync: guarded(boolean),
  fpsLimit: guarded(anyNumber),
  bgFpsLimit: guarded(anyNumber),
  lightingMode: guarded(oneOf(["simple", "zoned"])),
  lightLimit: guarded(number),
  brightness: guarded(number),
});
