import type { ConsoleCommand } from "../../../api/core/host.ts";
import type { Cancel, Owner } from "../../../base/owner.ts";
import { FullScreen } from "../../../hud/screen/layout.ts";
import { Band } from "../../../ui/index.ts";
import type { Application } from "../../application.ts";
import { oneAtATime } from "../common/tool-window.ts";
import { ProblemsBadge } from "./badge.ts";
import { BugReporter, listProblems } from "./report.ts";
import { ProblemsWindow } from "./window.ts";

export function problemsCommand(application: Application, owner: Owner): ConsoleCommand {
  const { faults, screen, platform } = application;
  const reporter = owner.own(new BugReporter(application, platform.host.about));
  const open = oneAtATime(() => new ProblemsWindow(screen.layer, faults, () => reporter.write()));
  if (!platform.headless) keepBadge(application, owner, open);
  return {
    summary: "List what has gone wrong or was not understood, or write a bug report",
    usage: "[report]",
    complete: (words) => (words.length === 0 ? ["report"] : []),
    run([word]) {
      if (word === undefined) return platform.headless ? listProblems(faults.list()) : void open();
      if (word !== "report") throw new Error("Usage: :problems [report]");
      if (platform.headless) return reporter.write();
      screen.layer.toolkit.clipboard.write(reporter.write());
      return "The bug report is on the clipboard.";
    },
  };
}

const OVER_THE_CONSOLE = Band.popup + 1;

/** A fault may come in the middle of a draw or of a change to the layer, so the badge follows a moment later. */
function keepBadge({ faults, screen: { layer }, clock }: Application, owner: Owner, open: () => unknown): void {
  let badge: ProblemsBadge | undefined;
  let pending: Cancel | undefined;
  const update = (): void => {
    pending = undefined;
    if (!badge) {
      badge = new ProblemsBadge(layer);
      badge.onPress(open);
      const holder = layer.root.add(new FullScreen(layer));
      holder.pin(badge, { x: 0.68, y: 0 });
      holder.band = OVER_THE_CONSOLE;
    }
    badge.count = faults.list().length;
  };
  const schedule = (): void => {
    pending ??= clock.after(0, update);
  };
  owner.own(faults.onFault(schedule));
  owner.own(() => pending?.());
  if (faults.list().length > 0) schedule();
}
