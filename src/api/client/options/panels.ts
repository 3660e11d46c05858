import { CAMERA_MODES } from "../../../hud/options/settings.ts";
import { boolean, number, oneOf } from "../../core/checks.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { guarded, Panel } from "./panel.ts";

/** The interface's scale, and the steps of placing. */
export class InterfaceOptions extends Panel {
  /** From 0.5 to 3. It applies at once. */
  get scale() {
    return this.setting("scale");
  }

  /** Steps in a tile, from 2 to 17, or 0. */
  get posGran() {
    return this.setting("posGran");
  }

  /** Degrees in a step, from 1 to 90. */
  get angGran() {
    return this.setting("angGran");
  }
}

declareVerbs(InterfaceOptions, "InterfaceOptions", {
  scale: guarded(number),
  posGran: guarded(number),
  angGran: guarded(number),
});

/** Volumes are from 0 to 1. */
export class AudioOptions extends Panel {
  /** All sound. */
  get masterVolume() {
    return this.setting("masterVolume");
  }

  /** The interface. */
  get uiVolume() {
    return this.setting("uiVolume");
  }

  /** Events in the game. */
  get eventVolume() {
    return this.setting("eventVolume");
  }

  /** Wind, water, birds and the like. */
  get ambientVolume() {
    return this.setting("ambientVolume");
  }

  /** Milliseconds. Kept, but without effect here. */
  get latency() {
    return this.setting("latency");
  }
}

declareVerbs(AudioOptions, "AudioOptions", {
  masterVolume: guarded(number),
  uiVolume: guarded(number),
  eventVolume: guarded(number),
  ambientVolume: guarded(number),
  latency: guarded(number),
});

/** The camera. */
export class CameraOptions extends Panel {
  /** `follow`, `ortho`, `bad` (free), `worse` (free, and without easing) or `rts`. It applies at once. */
  get mode() {
    return this.setting("mode");
  }

  /** Whether a drag to the side turns the camera the other way. */
  get invertHorizontal() {
    return this.setting("invertHorizontal");
  }

  /** Whether a drag up or down tilts the camera the other way. */
  get invertVertical() {
    return this.setting("invertVertical");
  }
}

declareVerbs(CameraOptions, "CameraOptions", {
  mode: guarded(oneOf(CAMERA_MODES)),
  invertHorizontal: guarded(boolean),
  invertVertical: guarded(boolean),
});

/** The profiler and the view distance. */
export class ClientOptions extends Panel {
  /** Whether each frame is measured, as after `:profile on`. */
  get profiling() {
    const { profiler } = this.scope.client;
    return this.property(
      () => profiler.enabled,
      (enabled: boolean) => {
        profiler.enabled = enabled;
      },
    );
  }

  /** Kept, but without effect here. */
  get exploredGround() {
    return this.setting("exploredGround");
  }

  /** Grids, from 1 to 512. Kept, but without effect here. */
  get viewDistance() {
    return this.setting("viewDistance");
  }
}

declareVerbs(ClientOptions, "ClientOptions", {
  profiling: guarded(boolean),
  exploredGround: guarded(boolean),
  viewDistance: guarded(number),
});
