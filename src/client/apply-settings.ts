import type { Settings } from "../hud/options/settings.ts";
import { VIDEO_SETTINGS, videoSettingsOf } from "../hud/world/views.ts";
import type { Platform } from "./platform.ts";

/** Hands the platform the options that are its to apply, now and whenever one changes. */
export function applySettings(settings: Settings, platform: Platform): void {
  platform.setInterfaceScale(settings.scale.value);
  settings.scale.onChange((scale) => platform.setInterfaceScale(scale));

  const configure = (): void => platform.views?.value?.configure(videoSettingsOf(settings));
  for (const name of VIDEO_SETTINGS) settings[name].onChange(configure);
  platform.views?.whenSettled(configure);
}
