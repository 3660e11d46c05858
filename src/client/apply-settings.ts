import type { Settings } from "../hud/options/settings.ts";
import type { Platform } from "./platform.ts";

/** Hands the platform the options that are its to apply, now and whenever one changes. */
export function applySettings(settings: Settings, platform: Platform): void {
  platform.setInterfaceScale(settings.scale.value);
  settings.scale.onChange((scale) => platform.setInterfaceScale(scale));

  const { quality, shadows, renderScale, flavor, brightness } = settings;
  const configure = (): void =>
    platform.views?.value?.configure({
      quality: quality.value,
      shadows: shadows.value,
      renderScale: renderScale.value,
      flavor: flavor.value,
      brightness: brightness.value,
    });
  for (const setting of [quality, shadows, renderScale, flavor, brightness]) setting.onChange(configure);
  platform.views?.whenSettled(configure);
}
