import type { ConsoleCommand } from "../../../api/core/host.ts";
import { counted } from "../../../base/format.ts";
import type { Cancel, Owner } from "../../../base/owner.ts";
import type { ProfileFrame } from "../../../base/profiler-frame.ts";
import { clientKey } from "../../../hud/options/keys.ts";
import type { Tree } from "../../../ui/index.ts";
import type { Application } from "../../application.ts";
import { onOrOff } from "../common/switch.ts";
import { oneAtATime } from "../common/tool-window.ts";
import { describeFrames } from "./parts.ts";
import { chromeTrace } from "./trace.ts";
import { ProfileWindow } from "./window.ts";

const USAGE = "[on|off|export]";

export function profileCommand(application: Application, owner: Owner): ConsoleCommand {
  const { profiler, screen, platform } = application;
  const save = async (frames: readonly ProfileFrame[]): Promise<string> => {
    if (frames.length === 0) throw new Error("No frames have been recorded. :profile on starts recording.");
    const name = `profile-${new Date().toISOString().replaceAll(":", "-")}.json`;
    const path = await platform.host.saveFile(name, new TextEncoder().encode(chromeTrace(frames)));
    return `Saved ${counted(frames.length, "frame")} to ${path}`;
  };
  const open = oneAtATime(() => new ProfileWindow(screen.layer, profiler, save));
  if (!platform.headless) bindWhileProfiling(application, owner, open);
  return {
    summary: "Record where the frames' time goes, look at it, or export it as a Chrome trace",
    usage: USAGE,
    complete: (words) => (words.length === 0 ? ["on", "off", "export"] : []),
    run([word]) {
      if (word === "export") return save(profiler.history);
      if (word === undefined) return platform.headless ? describeFrames(profiler.history) : void open();
      profiler.enabled = onOrOff(word, `:profile ${USAGE}`);
      if (!profiler.enabled) return "Profiling is off.";
      return `Profiling is on. ${platform.headless ? ":profile" : "The key left of 1"} shows the frames.`;
    },
  };
}

/** The key follows the screen from tree to tree. While profiling is off it is the game's. */
function bindWhileProfiling({ profiler, screen, onShow }: Application, owner: Owner, open: () => unknown): void {
  let bound: { readonly tree: Tree; readonly unbind: Cancel } | undefined;
  const follow = (): void => {
    const tree = profiler.enabled ? screen.shown : undefined;
    if (tree === bound?.tree) return;
    bound?.unbind();
    bound = tree && { tree, unbind: tree.root.bindKey(clientKey(tree.toolkit, "prof"), open) };
  };
  owner.own(profiler.onSwitch(follow));
  owner.own(onShow(follow));
}
