import { Deferred } from "../../src/base/pending.ts";
import { Chat } from "../../src/game/models/social/chat.ts";
import { loadNodeGraphics } from "../../src/host/canvas.ts";
import { Mod } from "../../src/ui/index.ts";
import { FRAME, stage } from "../../test/support/stage.ts";
import { median } from "../measure.ts";

const BATCH = 50;
const AREA_CHAT = 4;
const KIN = 5;

async function inGame() {
  // With no 3D views at all, a flat map would be drawn, and with it the whole screen, in every frame.
  const client = stage({ graphics: await loadNodeGraphics(), views: new Deferred() });
  const { server, session, tree } = await client.logIn();
  server.openGame();
  server.create(KIN, "buddy", 1, ["buddy"]);
  await client.run();
  return { ...client, server, session, tree };
}

/** Milliseconds for one `action` and the frame that shows it. */
async function perFrame({ clock }, action) {
  let count = 0;
  const run = () => {
    for (let step = 0; step < BATCH; step++) {
      action(count++);
      clock.advance(2 * FRAME);
    }
  };
  return (await median(run, { repeats: 9, warmUp: 2 })) / BATCH;
}

const line = (number) => `Line ${number}: selling ${"fine clay and ".repeat(number % 7)}bricks, ask me`;

async function withHistory(lines, action) {
  const game = await inGame();
  const { selected } = game.session.game.models.shared(Chat);
  for (let number = 0; number < lines; number++)
    selected.append({ text: line(number), speaker: { kinId: number % 9 } });
  return perFrame(game, (count) => action(game, count));
}

const arrive = ({ server }, count) => server.tell(AREA_CHAT, "msg", count % 9, line(count));
const resize = ({ tree }, count) =>
  tree
    .locate("chat")
    .find()
    .resize({ w: 400 + (count % 40), h: 300 });

async function kinComeAndGo(kin) {
  const game = await inGame();
  for (let id = 0; id < kin; id++) game.server.tell(KIN, "add", id, `Kin ${(id * 7919) % kin}`, 0, id % 8, 1);
  game.screen.keyDown({ key: "b", mods: Mod.ctrl });
  await game.run();
  return perFrame(game, (count) => game.server.tell(KIN, "upd", count % kin, `Kin ${count}`, count % 2, 0, 1));
}

const workload = (id, title, run) => ({ id, title, unit: "ms", run });

export const workloads = [
  workload("chat-line-1000", "a line of chat comes and is drawn, after 1,000", () => withHistory(1000, arrive)),
  workload("chat-line-10000", "the same after 10,000", () => withHistory(10_000, arrive)),
  workload("chat-resize-1000", "the chat is resized and drawn, with 1,000 lines", () => withHistory(1000, resize)),
  workload("chat-resize-10000", "the same with 10,000", () => withHistory(10_000, resize)),
  workload("kin-change-200", "one of 200 kin changes in the open list", () => kinComeAndGo(200)),
  workload("kin-change-2000", "the same among 2,000", () => kinComeAndGo(2000)),
];
