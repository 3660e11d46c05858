import { between, type Domain, FLAG, oneOf, Setting, type Settings } from "../../../hud/options/settings.ts";
import { type Check, check } from "../../core/checks.ts";
import { ApiError, Handle, type Property } from "../../core/handle.ts";
import type { ClientHost } from "../../core/host.ts";

export function wholeBetween(low: number, high: number): Domain<number> {
  const real = between(low, high);
  const holds = (value: unknown): value is number => Number.isInteger(value) && real.holds(value);
  return { ...real, holds, expected: `a whole number from ${low} to ${high}` };
}

/** Options of the addon contract that this client checks and keeps, but that nothing in it acts on. */
function defineKept({ screen }: ClientHost) {
  const define = <T>(name: string, domain: Domain<T>, initial: NoInfer<T>) =>
    new Setting(screen.layer.toolkit.preferences, name, domain, initial);
  const effect = (name: string, initial = true) => define(`performance.${name}`, FLAG, initial);
  const subdivisions = wholeBetween(0, 17);
  const granularity: Domain<number> = {
    ...subdivisions,
    expected: "0, or a whole number from 2 to 17",
    holds: (value): value is number => value !== 1 && subdivisions.holds(value),
  };
  return {
    crops: define("performance.crops", wholeBetween(1, 100), 100),
    forage: define("performance.forage", wholeBetween(1, 100), 100),
    groundBlend: define("performance.groundBlend", wholeBetween(0, 12), 12),
    transitions: effect("transitions"),
    flatTerrain: effect("flatTerrain", false),
    simpleCliffs: effect("simpleCliffs", false),
    treeEffects: effect("treeEffects"),
    smoke: effect("smoke"),
    clouds: effect("clouds"),
    rain: effect("rain"),
    snow: effect("snow"),
    wetGround: effect("wetGround"),
    seasonTint: effect("seasonTint"),
    posGran: define("interface.posGran", granularity, 8),
    angGran: define("interface.angGran", between(1, 90), 15),
    vsync: define("video.vsync", FLAG, true),
    lightingMode: define("video.lightingMode", oneOf("simple", "zoned"), "zoned"),
    lightLimit: define("video.lightLimit", wholeBetween(0, 32), 16),
    ambientVolume: define("audio.ambientVolume", between(0, 1), 1),
    latency: define("audio.latency", between(1, 1000), 25),
    mode: define("camera.mode", oneOf("follow", "worse", "bad", "ortho", "rts"), "follow"),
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
