// Run as a process of its own, so that its memory is the client's alone. Prints the peak resident size in MiB.
import { startClient } from "stenness";

const WALK_SECONDS = 60;
const [home, facts] = process.argv.slice(2);
const { accounts, host, authPort } = JSON.parse(facts);
const client = await startClient({ home });
const sessions = [];
const waiting = [...accounts];
const enterInTurn = async () => {
  for (let account = waiting.pop(); account; account = waiting.pop()) {
    sessions.push(await client.logIn({ server: `${host}:${authPort}`, user: account.name, token: account.token }));
  }
};
await Promise.all(Array.from({ length: 8 }, enterInTurn));

const end = performance.now() + WALK_SECONDS * 1000;
await Promise.all(
  sessions.map(async (session, index) => {
    for (let turn = index; performance.now() < end; turn += 2) {
      await session.player().move(
        session
          .player()
          .gob()
          .position()
          .offset(60 * Math.cos(turn), 60 * Math.sin(turn)),
      );
    }
  }),
);
if (client.session().count() !== accounts.length) throw new Error("A session was lost.");
console.log(process.resourceUsage().maxRSS / 1024);
await client.close();
