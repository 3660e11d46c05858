import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, onTestFinished } from "vitest";
import { CLIPS } from "../../src/practice/art/sounds/clips.ts";
import { browserTest, launchBrowser } from "../support/browser.ts";

/** In the page: plays into an offline device, and gives how loud each side was in each tenth of a second. */
async function render({ clips, mix, seconds, remix, stopAt }) {
  const context = new OfflineAudioContext(2, 48_000 * seconds, 48_000);
  const queue = clips.map((clip) =>
    clip
      ? { oggVorbis: Uint8Array.from(atob(clip), (byte) => byte.charCodeAt(0)) }
      : { samples: new Float32Array(9600).fill(0.5) },
  );
  // Rendering must not begin before the first two clips have been decoded and started.
  let starts = Math.min(2, queue.length);
  const { start } = AudioBufferSourceNode.prototype;
  const started = new Promise((resolve) => {
    AudioBufferSourceNode.prototype.start = function (when) {
      start.call(this, when);
      if (--starts === 0) resolve();
    };
  });
  const stopper = new AbortController();
  let adjust = (_mix) => {};
  const onMix = (listener) => (adjust = listener);
  const options = { speed: 1, ...mix, signal: stopper.signal, onMix, next: () => queue.shift() };
  const played = loudspeaker.pageAudio(() => context).play(queue.shift(), options);
  await Promise.race([started, played]);
  AudioBufferSourceNode.prototype.start = start;
  const at = (time, action) =>
    context
      .suspend(time)
      .then(action)
      .then(() => context.resume());
  if (remix) at(0.1, () => adjust(remix));
  if (stopAt) at(stopAt, () => stopper.abort());
  const output = await context.startRendering();
  const tenths = (side) =>
    Array.from({ length: 10 * seconds }, (_, tenth) => {
      const samples = output.getChannelData(side).subarray(4800 * tenth, 4800 * (tenth + 1));
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
    });
  return { left: tenths(0), right: tenths(1), lowest: Math.min(...output.getChannelData(0).subarray(8000, 12_000)) };
}

browserTest("a real browser decodes every practice sound, and pans, glides, joins and stops clips", async () => {
  const entryPoints = [fileURLToPath(new URL("../../src/page/audio.ts", import.meta.url))];
  const [{ outputFiles }, browser] = await Promise.all([
    build({ entryPoints, bundle: true, write: false, globalName: "loudspeaker" }),
    launchBrowser(),
  ]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.mouse.click(5, 5);
  const play = (options) =>
    page.evaluate(render, { mix: { volume: 1, pan: 0 }, seconds: 0.5, clips: [null, null], ...options });

  for (const [name, clip] of Object.entries(CLIPS)) {
    const { left } = await play({ clips: [clip] });
    expect(Math.max(...left), name).toBeGreaterThan(0.01);
  }
  const joined = await play({});
  expect([joined.lowest > 0.3, joined.left[3] > 0.3, joined.right[2]]).toEqual([true, true, joined.left[2]]);
  const quiet = await play({ mix: { volume: 0.5, pan: 0 } });
  expect(quiet.left[2] / joined.left[2]).toBeCloseTo(0.5, 1);
  const moved = await play({ mix: { volume: 1, pan: -1 }, remix: { volume: 1, pan: 1 } });
  expect([moved.left[0] > 0.1, moved.right[0] < 0.02, moved.left[3] < 0.02, moved.right[3] > 0.3]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  const stopped = await play({ stopAt: 0.1 });
  expect([stopped.left[0] > 0.1, stopped.left[2]]).toEqual([true, 0]);
});
