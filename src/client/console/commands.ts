import type { ConsoleCommand, SessionHost } from "../../api/core/host.ts";
import type { GameScreenModel } from "../../game/models/game-screen.ts";
import { CAMERA_MODES, type Setting } from "../../hud/options/settings.ts";
import { openGallery } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import { saveScreenshot } from "../screenshot.ts";
import { sessionCommand } from "../sessions/session-command.ts";

export function clientCommands(application: Application): Record<string, ConsoleCommand> {
  return {
    act: {
      summary: "Send the server an action by its words",
      usage: "WORD...",
      run: (words, { session }) => void playing(session).act(...words),
    },
    afk: { summary: "Tell the server that you are away", run: (_, { session }) => void playing(session).markAway() },
    belt: {
      summary: "Put the action bar on the digits or on the function keys",
      usage: "n|f",
      complete: (words) => (words.length === 0 ? ["n", "f"] : []),
      run([keys]) {
        if (keys !== "n" && keys !== "f") throw new Error("Usage: :belt n|f");
        application.settings.barKeys.value = keys === "n" ? "digits" : "function";
        return undefined;
      },
    },
    cam: {
      summary: "Say which camera is in use, or choose one",
      usage: `[${CAMERA_MODES.join("|")}]`,
      run([name]) {
        const mode: Pick<Setting<unknown>, "value"> = application.settings.mode;
        if (name !== undefined) mode.value = name === "free" ? "bad" : name;
        return String(mode.value);
      },
      complete: (words) => (words.length === 0 ? [...CAMERA_MODES] : []),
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
    screenshot: { summary: "Save a picture of the window", run: () => saveScreenshot(application.platform) },
    session: sessionCommand(application),
  };
}

function required(session: SessionHost | undefined): SessionHost {
  if (!session) throw new Error("Nobody is logged in.");
  return session;
}

function playing(session: SessionHost | undefined): GameScreenModel {
  const { screen } = required(session).game;
  if (!screen) throw new Error("No character is being played.");
  return screen;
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
