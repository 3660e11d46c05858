import { describeFault } from "../../base/faults.ts";
import { openGallery } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { Command } from "./console.ts";

export function clientCommands(application: Application): Record<string, Command> {
  const { screen } = application.platform;
  const current = () => {
    if (!application.current) throw new Error("Nobody is logged in.");
    return application.current;
  };
  return {
    act: {
      summary: "Send the server an action by its words",
      run(words) {
        const { screen: game } = current().game;
        if (!game) throw new Error("No character is being played.");
        return void game.act(...words);
      },
    },
    gallery: {
      summary: "Show every control of the toolkit",
      run: () => void openGallery(screen.layer),
    },
    lo: { summary: "Close the session", run: () => void current().close() },
    problems: {
      summary: "List what has gone wrong or was not understood",
      run: () => application.faults.list().map(describeFault).join("\n") || "There are no problems.",
    },
    q: { summary: "Quit", run: () => void application.quit() },
  };
}
