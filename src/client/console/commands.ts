import type { ConsoleCommand, SessionHost } from "../../api/core/host.ts";
import type { Setting } from "../../hud/options/settings.ts";
import { openGallery } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import { sessionCommand } from "../sessions/session-command.ts";

export function clientCommands(application: Application): Record<string, ConsoleCommand> {
  return {
    act: {
      summary: "Send the server an action by its words",
      usage: "WORD...",
      run(words, { session }) {
        const { screen } = required(session).game;
        if (!screen) throw new Error("No character is being played.");
        return void screen.act(...words);
      },
    },
    gallery: { summary: "Show every control of the toolkit", run: () => void openGallery(application.screen.layer) },
    lo: {
      summary: "Close the session",
      run: (_, { session }) =>
        required(session)
          .close()
          .then(() => undefined),
    },
    option: optionCommand(Object.values(application.settings)),
    q: { summary: "Quit", run: () => void application.quit() },
    session: sessionCommand(application),
  };
}

function required(session: SessionHost | undefined): SessionHost {
  if (!session) throw new Error("Nobody is logged in.");
  return session;
}

function optionCommand(settings: readonly Pick<Setting<unknown>, "name" | "value" | "domain">[]): ConsoleCommand {
  const describe = ({ name, value }: (typeof settings)[number]): string => `${name} = ${String(value)}`;
  return {
    summary: "List the options, or read or set one",
    usage: "[NAME [VALUE]]",
    run([name, text]) {
      if (name === undefined) return settings.map(describe).join("\n");
      const setting = settings.find((candidate) => candidate.name === name);
      if (!setting) throw new Error(`There is no option ${name}. :option lists them.`);
      if (text !== undefined) setting.value = setting.domain.read(text);
      return describe(setting);
    },
    complete: (words) => (words.length === 0 ? settings.map(({ name }) => name) : []),
  };
}
