import { Owner } from "../../base/owner.ts";
import type { Application } from "../application.ts";
import { listFields } from "./common/format.ts";
import { inspectAsText, inspectInWindow } from "./inspect/command.ts";
import { problemsCommand } from "./problems/command.ts";
import { profileCommand } from "./profile/command.ts";
import { statsCommand } from "./stats/command.ts";

/** Registers the tools' commands. No tool builds a widget or watches a session until it is opened. */
export function installTools(application: Application): void {
  const { console, platform, screen } = application;
  const owner = screen.own(new Owner());
  console.register("stats", statsCommand(application));
  console.register("profile", profileCommand(application, owner));
  console.register("inspect", platform.headless ? inspectAsText(application, owner) : inspectInWindow(application));
  console.register("problems", problemsCommand(application, owner));
  console.register("about", {
    summary: "Say which build this is, and what it runs on",
    run: () => listFields(Object.entries(platform.host.about)),
  });
}
