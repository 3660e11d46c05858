import { writeMidi } from "midi-file";
import { describe, expect, test } from "vitest";
import { synthesize, TIMBRES } from "../../src/base/synthesizer.ts";
import { NO_DATA } from "../../src/protocol/objects/index.ts";
import { writeGlobal } from "../../src/protocol/session/index.ts";
import { float32, ResourceRef, Writer } from "../../src/protocol/values/index.ts";
import { rawLayer } from "../../src/resources/write/fields.ts";
import { ambienceLayer, audioLayer, tilesetLayer } from "../../src/resources/write/index.ts";
import { explore, PLAYER } from "../map/support.ts";

const clip = (id, name, volume = 1) => audioLayer({ id, volume, oggVorbis: new TextEncoder().encode(name) });
const ambientLink = (id, name) => rawLayer("rlink", new Writer().int8(3).int16(id).int8(1).string(name).int16(1));
const note = (deltaTime, noteNumber) => ({ deltaTime, type: "noteOn", channel: 0, noteNumber, velocity: 100 });
const TUNE = writeMidi({
  header: { format: 0, numTracks: 1, ticksPerBeat: 100 },
  tracks: [[note(0, 69), note(400, 81)]],
});

const LAYERS = {
  "sfx/chop": [clip("cl", "chop", 0.5)],
  "sfx/saw": [clip("beg", "start"), clip("rep", "saw"), clip("end", "finish")],
  "sfx/fire": [clip("amb", "fire", 0.5)],
  "sfx/waves": [clip("amb", "waves", 0.1)],
  "sfx/birds": [
    ...[clip("a", "finch"), clip("b", "tit")],
    ambienceLayer({
      minClips: 1,
      maxClips: 1,
      maxSources: 1,
      volume: 0.4,
      channels: ["a", "b"].map((clipId) => ({ clipId, interval: 9 })),
    }),
  ],
  "sfx/step": [
    rawLayer("slink", new Writer().int8(1).int16(0).text("r").string("sfx/chop").int16(1).int16(-1).int16(0)),
  ],
  "sfx/ambient/weather/wsound": [clip("amb", "rain")],
  "sfx/tune": [rawLayer("midi", new Writer().bytes(Uint8Array.from(TUNE)))],
  "gfx/kiln": [ambientLink(1, "sfx/fire")],
  "gfx/tiles/sand": [
    tilesetLayer({
      tiler: "gnd",
      args: [],
      scatter: { rarity: 100, entries: [{ resource: new ResourceRef("sfx/waves", 1), weight: 1 }] },
    }),
  ],
};

/** A client whose loudspeaker is the test. The character stands at 550, 550. */
async function listening(options) {
  const voices = [];
  const nameOf = (each) => (each.oggVorbis ? new TextDecoder().decode(each.oggVorbis) : "samples");
  const audio = {
    play: (first, { volume, pan, speed, signal, onMix, next }) =>
      new Promise((end) => {
        const voice = { name: nameOf(first), first, volume, pan, speed, next, playing: true };
        voice.end = () => end(Object.assign(voice, { playing: false }));
        voice.following = () => nameOf(next());
        onMix((mix) => Object.assign(voice, mix));
        signal.addEventListener("abort", voice.end);
        voices.push(voice);
      }),
  };
  const set = await explore({ layers: LAYERS, platform: { audio }, ...options });
  const entered = await set.enter();
  const sprite = (name, data = NO_DATA) => ({ resource: set.idOf(name), data });
  return {
    ...{ ...set, ...entered, voices, sprite },
    playing: () => voices.filter((voice) => voice.playing).map(({ name, volume }) => [name, Number(volume.toFixed(2))]),
    overlay: (id, name, { persistent = false, flags } = {}) =>
      entered.send(id, { overlay: { id: 1, persistent, sprite: name && sprite(name) } }, flags),
  };
}

describe("the server's sounds", () => {
  test("sfx plays at its volume and speed, never above the player's settings, which apply at once", async () => {
    const { server, idOf, run, playing, voices, application } = await listening();
    server.tell(0, "sfx", idOf("sfx/chop"), float32(0.5), float32(2));
    server.tell(0, "sfx", idOf("sfx/chop"), 1000, -1);
    await run(400);
    expect([playing(), voices[0].speed, voices[1].speed > 0]).toEqual([
      [
        ["chop", 0.25],
        ["chop", 1],
      ],
      2,
      true,
    ]);
    application.settings.eventVolume.value = 0.4;
    application.settings.masterVolume.value = 0.5;
    expect(playing()).toEqual([
      ["chop", 0.05],
      ["chop", 0.2],
    ]);
  });

  test("a notice has the sound that it names, and an error one of the client's own", async () => {
    const { server, idOf, run, playing } = await listening();
    server.tell(0, "msg", "Quiet");
    server.tell(0, "msg", "Timber!", null, idOf("sfx/chop"));
    await run(400);
    server.tell(1, "err", "No.");
    await run();
    expect(playing()).toEqual([
      ["chop", 0.5],
      ["samples", 1],
    ]);
  });

  test("a flood of them is cut short, and a missing one is only reported", async () => {
    const { server, idOf, run, voices, problems } = await listening();
    server.tell(0, "sfx", new ResourceRef("sfx/none", 1));
    await run(400);
    for (let count = 0; count < 500; count++) server.tell(0, "sfx", idOf("sfx/chop"));
    await run(400);
    expect([voices.length, problems()]).toEqual([32, ["sound"]]);
  });

  test("bgm plays MIDI a stretch at a time, loops, comes back with its session, and stops", async () => {
    const { server, idOf, until, run, voices, playing, application, session } = await listening();
    server.tell(0, "bgm", idOf("sfx/tune"), 1);
    await until(() => voices.length > 0);
    const stretches = [voices[0].first, ...Array.from({ length: 8 }, voices[0].next)].map(({ samples }) => samples);
    const pitchOf = (samples) => 2 * samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
    expect([0, 4, 8].map((index) => Math.round(pitchOf(stretches[index]) / 10) * 10)).toEqual([440, 880, 440]);
    application.show(undefined);
    expect(playing()).toEqual([]);
    application.show(session);
    await until(() => playing().length > 0);
    server.tell(0, "bgm");
    await run();
    expect(playing()).toEqual([]);
  });

  test("a session in the background is silent, and loads no sound", async () => {
    const { server, idOf, run, enter, voices, overlay, fetched } = await listening();
    overlay(PLAYER, "sfx/fire", { persistent: true });
    await run(1000);
    await enter({ character: "Bjorn" });
    server.tell(0, "sfx", idOf("sfx/chop"));
    overlay(PLAYER, "sfx/saw", { persistent: true });
    await run(1000);
    expect([voices.map(({ name, playing }) => [name, playing]), fetched.includes("sfx/chop")]).toEqual([
      [["fire", false]],
      false,
    ]);
  });

  test(":sfx and :bgm play a resource, and say what is wrong with one", async () => {
    const { command, until, playing } = await listening();
    expect([await command("sfx sfx/chop"), await command("sfx sfx/msg"), await command("bgm -l sfx/fire 1")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await until(() => playing().length === 3);
    await command("bgm");
    expect(playing().map(([name]) => name)).toEqual(["chop", "samples"]);
    expect([await command("sfx sfx/fire"), await command("bgm gfx/kiln"), await command("sfx")]).toEqual([
      "sfx/fire has no sound to play once.",
      "gfx/kiln has no music.",
      "Usage: :sfx RESOURCE",
    ]);
  });
});

describe("the world's sounds", () => {
  test("an effect is fainter from afar, comes from its side, follows its object, and is not replayed if old", async () => {
    const { move, overlay, run, voices, playing } = await listening();
    move(20, 650, 550);
    overlay(20, "sfx/chop");
    move(21, 550, 550);
    overlay(21, "sfx/chop", { flags: 4 });
    await run(400);
    expect([playing(), voices[0].pan > 0]).toEqual([[["chop", 0.25]], true]);
    move(20, 520, 550);
    await run(200);
    expect([playing(), voices[0].pan < 0]).toEqual([[["chop", 0.5]], true]);
  });

  test("a repeating one starts, loops, and finishes when its overlay goes", async () => {
    const { overlay, run, voices, playing } = await listening();
    overlay(PLAYER, "sfx/saw", { persistent: true });
    await run(600);
    expect([playing(), voices[0].following(), voices[0].following()]).toEqual([[["start", 1]], "saw", "saw"]);
    overlay(PLAYER, undefined);
    await run(400);
    expect(playing()).toEqual([["finish", 1]]);
  });

  test("a pose's effect is heard through its link, unless it is far off", async () => {
    const { session, move, run, playing } = await listening();
    const { objects } = session.game.world;
    move(20, 1050, 550);
    for (const id of [PLAYER, 20]) objects.cue(objects.get(id), new ResourceRef("sfx/step", 1));
    await run(400);
    expect(playing()).toEqual([["chop", 0.5]]);
  });

  test("all the sources of an ambient sound are one voice, which fades as their states change", async () => {
    const { send, move, sprite, run, playing, remove, application } = await listening();
    const kiln = (id, x, lit) => {
      move(id, x, 550);
      send(id, { sprite: { sprite: sprite("gfx/kiln", Uint8Array.of(lit ? 2 : 0)) } });
    };
    kiln(20, 650, true);
    kiln(21, 560, false);
    await run(2000);
    expect(playing()).toEqual([["fire", 0.25]]);
    kiln(21, 560, true);
    await run(2000);
    application.settings.ambientVolume.value = 0.4;
    expect(playing()).toEqual([["fire", 0.3]]);
    for (const id of [20, 21]) remove(id);
    await run(500);
    expect(playing()[0][1]).toBeLessThan(0.3);
    await run(2000);
    expect(playing()).toEqual([]);
  });

  test("random clips keep within their limits", async () => {
    const { overlay, run, voices, playing } = await listening();
    overlay(PLAYER, "sfx/birds", { persistent: true });
    await run(3000);
    expect(playing()).toEqual([[expect.stringMatching(/finch|tit/), 0.4]]);
    voices[0].end();
    await run(400);
    expect([voices.length, playing().length]).toEqual([2, 1]);
  });

  test("the ground sounds louder the nearer it is, and the weather everywhere", async () => {
    const { run, playing, move, server, idOf } = await listening({
      land: { tileAt: (x) => (x > 90 ? "sand" : "grass") },
    });
    await run(4000);
    const [[name, far]] = playing();
    move(PLAYER, 1000, 550);
    await run(4000);
    expect([name, far > 0, playing()[0][1] > 2 * far]).toEqual(["waves", true, true]);
    const weather = [{ resource: idOf("sfx/ambient/weather/wsound"), args: [30] }];
    server.say({ kind: "globals", incremental: false, entries: [writeGlobal({ name: "wth", weather })] });
    await run(2000);
    expect(playing()[1]).toEqual(["rain", 0.3]);
  });
});

describe("hafen.sound()", () => {
  test("plays and stops by name, whoever is on screen, and lists what is sounding", async () => {
    const { lua, run, playing, voices, application } = await listening();
    lua(`sounds = hafen.sound() chop = sounds:get("sfx/chop")
      assert(chop == sounds:get(" sfx/chop ") and not chop:playing())
      eq(chop:play(0.5):play():info(), {res = "sfx/chop", playing = true})
      sounds:get("sfx/stenness/alarm"):play()
      sounds:get("sfx/saw"):play():stop()
      eq({sounds:sounding():count(), sounds:sounding("alarm"):list()[1]:res(), sounds:sounding():find("chop")}, {2, "sfx/stenness/alarm", chop})
      raises(function() chop:play(2) end, "0 to 1")
      raises(function() sounds:get("  ") end, "the name of a resource")`);
    application.show(undefined);
    await run(400);
    expect(playing().sort()).toEqual([
      ["chop", 0.25],
      ["chop", 0.5],
      ["samples", 1],
    ]);
    lua("chop:stop()");
    for (const voice of voices) voice.end();
    await run();
    expect(lua("return sounds:sounding():count()")).toBe(0);
  });

  test("logs a name that cannot be had, refuses a 65th clip, and is silenced by a reload", async () => {
    const { lua, run, notices, playing, system } = await listening();
    lua(`hafen.sound():get("sfx/none"):play()`);
    await run(400);
    expect(notices).toEqual([expect.stringContaining("[sample] sfx/none cannot be played")]);
    lua(`local chop = hafen.sound():get("sfx/chop")
      for _ = 1, 64 do chop:play() end
      raises(function() chop:play() end, "64 clips")`);
    await run(400);
    expect(playing().length).toBe(64);
    await system.reload();
    expect(playing()).toEqual([]);
  });
});

test("synthesized stretches join into the whole", () => {
  const notes = [0, 0.3].map((start) => ({ start, length: 0.6, hertz: 333, volume: 0.4, timbre: TIMBRES.harp }));
  const whole = synthesize(notes, 8000, 0, 1);
  const joined = [...synthesize(notes, 8000, 0, 0.5), ...synthesize(notes, 8000, 0.5, 1)];
  expect(Math.max(...joined.map((sample, index) => Math.abs(sample - whole[index])))).toBeLessThan(1e-4);
  expect(Math.max(...whole)).toBeGreaterThan(0.2);
});
