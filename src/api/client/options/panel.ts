import {
  between,
  type Domain,
  FLAG,
  oneOf,
  Setting,
  type Settings,
  wholeBetween,
} from "../../../hud/options/settings.ts";
import { type Check, check } from "../../core/checks.ts";
import { ApiError, Handle, type Property } from "../../core/handle.ts";
import type { ClientHost } from "../../core/host.ts";

/** Options of the addon contract that this client checks and keeps, but that nothing in it acts on. */
function defineKept({ screen }: ClientHost) {
  const define = <T>(name: string, domain: Domain<T>, initial: NoInfer<T>) =>
    new Setting(screen.layer.toolkit.preferences, name, domain, initial);
  return {
    vsync: define("video.vsync", FLAG, true),
    lightingMode: define("video.lightingMode", oneOf("simple", "zoned"), "zoned"),
    lightLimit: define("video.lightLimit", wholeBetween(0, 32), 16),
    seasonTint: define("performance.seasonTint", FLAG, true),
    latency: define("audio.latency", between(1, 1000), 25),
    exploredGround: define("client.exploredGround", FLAG, true),
    viewDistance: define("client.viewDistance", wholeBetween(1, 512), 8),
  };
}

type All = Settings & ReturnType<typeof defineKept>;

class AllSettings {
  readonly byName: All;

  constructor(client: ClientHost) {
    this.byName = { ...defineKept(client), ...client.settings };
  }
}

/** One group of the client's options. */
export abstract class Panel extends Handle {
  protected setting<Name extends keyof All>(name: Name): Property<this, All[Name]["value"]> {
    const setting = this.scope.shared(AllSettings).byName[name] as Setting<All[Name]["value"]>;
    return this.property(
      () => setting.value,
      (value: All[Name]["value"]) => {
        const { domain } = setting;
        if (!domain.holds(value)) throw new ApiError(`${Handle.kindOf(this)}.${name} should be ${domain.expected}.`);
        setting.value = value;
      },
    );
  }
}

/** The declaration of a write. The range is the setting's own to check. */
export function guarded<T>(value: Check<T>) {
  return { permission: "client.settings", args: [["value", value]] } as const;
}

export const anyNumber = check<number>("a number", (value) => typeof value === "number");
