import type { Platform } from "./platform.ts";

/** Saves the window in the data folder, and says where. */
export async function saveScreenshot(platform: Platform): Promise<string> {
  if (!platform.capture) throw new Error("There is no window. Start the client with --screenshot FILE instead.");
  const name = `screenshot-${new Date().toISOString().replaceAll(":", "-")}.png`;
  return `Saved ${await platform.host.saveFile(name, await platform.capture())}`;
}
