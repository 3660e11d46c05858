import fc from "fast-check";
import { expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { distance } from "../../src/base/geometry.ts";
import { Random } from "../../src/base/random.ts";
import { WorldObjects } from "../../src/game/world/objects.ts";
import { person } from "../../src/practice/art/catalogue/index.ts";
import { Entity } from "../../src/practice/game/objects/entity.ts";
import { Realm, TICK_MILLISECONDS } from "../../src/practice/game/objects/realm.ts";
import { Viewer } from "../../src/practice/game/objects/viewer.ts";
import { Walker } from "../../src/practice/game/objects/walker.ts";
import { ResourceIds } from "../../src/practice/game/resource-ids.ts";
import { AttributeType, decodeDeltas } from "../../src/protocol/objects/index.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { startGame } from "./support.ts";

/** Whether a client has just the entities that it should see, each at rest in the right place. */
function agrees(objects, realm, viewer) {
  const seen = [...realm.entities].filter((entity) => viewer.sees(entity));
  const matches = ({ id, position }) => {
    const object = objects.get(id);
    return object?.appearance && !object.motion && distance(object.position, position) < 0.1;
  };
  return objects.size === seen.length && seen.every(matches);
}

test("players see each other come, walk and go", async () => {
  const { enter, until } = await startGame();
  const [watcher, walker] = [await enter(0), await enter(1)];
  const { id } = walker.body;
  await walker.walk({ x: -50, y: 50 });
  await until(() => distance(watcher.world.objects.get(id).position, { x: -50, y: 50 }) < 0.1);
  await walker.link.close();
  await until(() => !watcher.world.objects.get(id));
  expect(watcher.world.objects.size).toBe(3);
});

test("a crowd arrives whole through a lossy link, leaves sight and comes back", async () => {
  const { server, game, enter, until } = await startGame({ scenario: "crowd" });
  const proxy = await startLossyProxy(server.gamePort, { seed: 7 });
  const client = await enter(0, proxy.port);
  const { objects } = client.world;
  await until(() => objects.size === 3101 && objects.moving.size > 0);

  const [{ body, connection }] = game.players;
  for (const entity of game.realm.entities) if (entity instanceof Walker && entity !== body) entity.dispose();
  body.place({ x: 1000, y: 0 });
  await until(() => objects.size < 2000 && agrees(objects, game.realm, connection.viewer));
  body.place({ x: 0, y: 0 });
  await until(() => objects.size === 3001 && agrees(objects, game.realm, connection.viewer));
  expect(proxy.counts.dropped).toBeGreaterThan(0);
  expect(client.longestDatagram).toSatisfy((bytes) => bytes > 1100 && bytes <= 1200);
});

test("whatever is lost, repeated or late, a client ends up with the server's objects, and traffic then stops", () => {
  const converges = (seed) => {
    const random = new Random(seed);
    const clock = new FakeClock();
    const fail = (_where, error) => expect.unreachable(String(error));
    const realm = new Realm(new ResourceIds(() => 1), clock, fail);
    const objects = new WorldObjects(fail);
    let sent = 0;
    const carry = (deliver) => {
      for (let copies = random.pick([0, 1, 1, 2]); copies > 0; copies--) clock.after(random.next() ** 4 * 500, deliver);
    };
    const viewer = new Viewer(realm, {
      bind: () => 0,
      sendObjects(body) {
        sent++;
        carry(() => {
          objects.receive(body);
          for (const { id, frame } of decodeDeltas(body)) carry(() => viewer.acknowledge(id, frame));
        });
      },
    });
    const run = (frames, act = () => {}) => {
      for (let frame = 0; frame < frames; frame++) {
        act();
        clock.advance(TICK_MILLISECONDS);
        realm.tick();
      }
    };

    const anywhere = () => ({ x: random.between(-1000, 1000), y: random.between(-100, 100) });
    const spawn = () => new Walker(realm, { ...person(0), speed: 600 }, anywhere());
    const walkers = Array.from({ length: 6 }, spawn);
    const health = new Map();
    viewer.eye = new Entity(realm, anywhere());
    viewer.eye.showSprite("eye", Uint8Array.of());
    run(200, () => {
      const index = random.below(walkers.length);
      const walker = walkers[index];
      random.pick([
        () => walker.walk([anywhere(), anywhere()]),
        () => walker.stop(),
        () => viewer.eye.place(anywhere()),
        () => {
          health.set(walker.id, random.below(5) / 4);
          walker.set(() => ({ type: AttributeType.health, health: health.get(walker.id) }));
        },
        () => {
          walker.dispose();
          walkers[index] = spawn();
        },
      ])();
    });
    run(1200);
    expect(agrees(objects, realm, viewer)).toBe(true);
    for (const object of objects) expect(object.health).toBe(health.get(object.id));
    sent = 0;
    run(50);
    expect(sent).toBe(0);
  };
  fc.assert(fc.property(fc.integer(), converges), { seed: 2, numRuns: 60 });
});

test("a removal is sent again when an acknowledgement shows that a late delta undid it", () => {
  const realm = new Realm(new ResourceIds(() => 1), new FakeClock(), expect.unreachable);
  const sent = [];
  const viewer = new Viewer(realm, { bind: () => 0, sendObjects: (body) => sent.push(...decodeDeltas(body)) });
  viewer.eye = new Entity(realm, { x: 0, y: 0 });
  const entity = new Entity(realm, { x: 1, y: 1 });
  const last = () => sent.findLast(({ id }) => id === entity.id);
  realm.tick();
  const late = last();
  entity.dispose();
  while (!last().removed) realm.tick();
  const removal = last();
  viewer.acknowledge(entity.id, removal.frame);
  viewer.acknowledge(entity.id, late.frame);
  realm.tick();
  expect(last()).toMatchObject({ removed: true, frame: removal.frame + 1 });
});
