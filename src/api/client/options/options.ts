import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Keybindings } from "../keys/keybindings.ts";
import { AddonOptions } from "./addon-options.ts";
import { AudioOptions, CameraOptions, ClientOptions, InterfaceOptions } from "./panels.ts";
import { PerformanceOptions, VideoOptions } from "./picture-panels.ts";

/** Reading is free. A write to one of the client's own options needs `client.settings`, and a bad value raises. */
export class Options extends Handle {
  /** How much of the world is drawn. */
  performance(): PerformanceOptions {
    return this.scope.single(PerformanceOptions);
  }

  /** The interface's scale, and the steps of placing. */
  interface(): InterfaceOptions {
    return this.scope.single(InterfaceOptions);
  }

  /** Light, resolution and frame rate. */
  video(): VideoOptions {
    return this.scope.single(VideoOptions);
  }

  /** Volumes. */
  audio(): AudioOptions {
    return this.scope.single(AudioOptions);
  }

  /** The camera. */
  camera(): CameraOptions {
    return this.scope.single(CameraOptions);
  }

  /** The profiler and the view distance. */
  client(): ClientOptions {
    return this.scope.single(ClientOptions);
  }

  /** The caller's hotkeys, and every key binding. */
  keybindings(): Keybindings {
    return this.scope.single(Keybindings);
  }

  /** The caller's own options, and its page in the options window. */
  addon(): AddonOptions {
    return this.scope.single(AddonOptions);
  }
}

declareVerbs(Options, "Options", {});
