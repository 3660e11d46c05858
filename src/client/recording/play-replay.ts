import type { ConsoleCommand } from "../../api/core/host.ts";
import { Owner } from "../../base/owner.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { Button, DropBox, Label, placeChild, Row, type Tree, textRows, Window } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import { REPLAY_RESOURCES } from "../gateway.ts";
import type { Session } from "../sessions/session.ts";
import { Replay } from "./replay.ts";

const OFFERED_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Plays a recording as a session on screen, with `:replay` and, in a window, controls for it. */
export async function playReplay(
  application: Application,
  recording: Uint8Array,
  speed: number,
): Promise<{ replay: Replay; session: Session }> {
  const replay = new Replay(new TextDecoder().decode(recording), application.faults.report);
  replay.speed = speed;
  const session = await application.adopt({ link: replay, resourceSet: REPLAY_RESOURCES }, (seconds) =>
    replay.advance(seconds),
  );
  const controls = new Owner();
  controls.own(application.console.register("replay", commandFor(replay)));
  if (!application.platform.headless) controls.own(openControls(application.screen.layer, replay, session));
  session.onEnd(() => controls.dispose());
  application.show(session);
  return { replay, session };
}

function describe({ time, finished, paused }: Replay): string {
  const clock = `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;
  return `${finished ? "Ended at" : paused ? "Paused at" : "Playing,"} ${clock}`;
}

function commandFor(replay: Replay): ConsoleCommand {
  const usage = "[pause | play | speed FACTOR]";
  return {
    summary: "Control the recording that is playing",
    usage,
    run([verb, factor]) {
      if (verb === "pause" || verb === "play") replay.paused = verb === "pause";
      else if (verb === "speed") replay.speed = Number(factor);
      else if (verb !== undefined) throw new Error(`Use :replay ${usage}`);
      return `${describe(replay)}, at speed ${replay.speed}.`;
    },
    complete: (words) => (words.length === 0 ? ["pause", "play", "speed"] : []),
  };
}

function openControls(layer: Tree, replay: Replay, session: Session): Window {
  const window = new Window(layer, { title: "Replay", size: { w: 270, h: 24 } });
  const pause = new Button(layer, "Pause", { width: 70 });
  const speed = new DropBox<number>(layer, { width: 80, row: textRows((factor) => `× ${factor}`) });
  const status = new Label(layer, "", { font: { size: 12 } });
  speed.items = OFFERED_SPEEDS;
  window.add(new Row(layer, { gap: 10, align: "center" }).with(pause, speed, status));
  pause.onPress(() => {
    replay.paused = !replay.paused;
  });
  speed.onChange((factor) => {
    replay.speed = factor ?? 1;
  });
  window.listen("tick", () => {
    const caption = replay.paused ? "Play" : "Pause";
    if (pause.text !== caption) pause.text = caption;
    if (speed.value !== replay.speed) speed.value = replay.speed;
    pause.enabled = !replay.finished;
    status.text = describe(replay);
  });
  window.onClose(() => void session.close());
  return placeChild(layer.root, window, [new FloatCoord(0.995, 0.01)]);
}
