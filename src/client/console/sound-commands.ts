import type { ConsoleCommand } from "../../api/core/host.ts";
import { ready } from "../../base/pending.ts";
import { BUILT_IN_SOUNDS } from "../../hud/sound/built-in.ts";
import { trackNamed } from "../../hud/sounds.ts";
import type { Application } from "../application.ts";

export function soundCommands(application: Application): Record<string, ConsoleCommand> {
  return {
    sfx: {
      summary: "Play a sound: one of the server's resources, or a built-in one",
      usage: "RESOURCE",
      complete: (words) => (words.length === 0 ? BUILT_IN_SOUNDS : []),
      async run([name], { session }) {
        if (name === undefined) throw new Error("Usage: :sfx RESOURCE");
        const track = await trackNamed(name, session?.game.resources.pool).promise;
        if (!track) throw new Error(`${name} has no sound to play once.`);
        application.sounds.oneShot(() => ready(track), { channel: "uiVolume" });
        return undefined;
      },
    },
    bgm: {
      summary: "Play a resource as music, with -l again and again; with none, stop the music",
      usage: "[-l] [RESOURCE [VERSION]]",
      async run(words, { session }) {
        if (!session) throw new Error("Nobody is logged in.");
        const loop = words[0] === "-l";
        const [name, version] = words.slice(loop ? 1 : 0);
        if (version !== undefined && !/^\d+$/.test(version)) throw new Error("A version is a whole number.");
        const { pool } = session.game.resources;
        const resource = name === undefined ? undefined : await pool.load(name, version ? +version : undefined).promise;
        if (resource && !resource.first("midi") && !resource.first("audio2")) throw new Error(`${name} has no music.`);
        session.hud.sounds.playMusic(resource && (() => ready(resource)), loop);
        return undefined;
      },
    },
  };
}
