// Makes the practice world's sounds, and writes them as Ogg Vorbis into src/practice/art/sounds/clips.ts.
// Run it with `node --import tsx scripts/generate-sounds.mjs` after changing a recipe. Encoding is too slow for start-up.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createOggEncoder } from "wasm-media-encoders";
import { Random } from "../src/base/random.ts";
import { synthesize, TIMBRES } from "../src/base/synthesizer.ts";
import { ROOT } from "./checkout.mjs";

const RATE = 22_050;
const random = new Random(1);

const sampled = (seconds, at) => Float32Array.from({ length: Math.round(seconds * RATE) }, (_, i) => at(i / RATE));

/** Noise between two pitches. `high` and `loudness` are functions of the time. */
function noise(seconds, low, high, loudness) {
  let [first, second, under] = [0, 0, 0];
  const share = (hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / RATE);
  return sampled(seconds, (time) => {
    first += (random.between(-1, 1) - first) * share(high(time));
    second += (first - second) * share(high(time));
    under += (second - under) * share(low);
    return (second - under) * loudness(time);
  });
}

/** A sine whose pitch slides. */
function glide(seconds, from, to, loudness) {
  let phase = 0;
  return sampled(seconds, (time) => {
    phase += (2 * Math.PI * from * (to / from) ** (time / seconds)) / RATE;
    return Math.sin(phase) * loudness(time);
  });
}

const struck = (decay) => (time) => Math.min(1, time / 0.002) * Math.exp(-time / decay);
const swell = (seconds) => (time) => Math.sin((Math.PI * time) / seconds) ** 2;
const burst = (low, high, decay) => noise(6 * decay, low, () => high, struck(decay));
const knock = (hertz) => synthesize([{ start: 0, length: 0.25, hertz, volume: 1, timbre: TIMBRES.wood }], RATE);
const chirp = (seconds, from, to) => glide(seconds, from, to, swell(seconds));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each part is its start, its volume and its samples. What runs past the end goes on at the start, so a loop has no seam. */
function mix(seconds, parts) {
  const samples = new Float32Array(Math.round(seconds * RATE));
  for (const [start, volume, part] of parts) {
    for (const [index, sample] of part.entries())
      samples[(Math.round(start * RATE) + index) % samples.length] += volume * sample;
  }
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (0.8 * sample) / peak);
}

/** Steady noise for a loop: two halves that fade into each other. */
function bed(seconds, volume, low, high) {
  const arch = (time) => Math.sin((Math.PI * time) / seconds);
  return [0, seconds / 2].map((start) => [start, volume, noise(seconds, low, () => high, arch)]);
}

function wave(seconds) {
  const rise = (time) => (time < 1.4 ? swell(2.8)(time) : swell(2 * (seconds - 1.4))(time + seconds - 2.8) ** 2);
  return noise(seconds, 120, (time) => 500 + 1500 * rise(time), rise);
}

const bubble = (start) => {
  const hertz = random.between(450, 1000);
  return [start, 0.12, glide(0.08, hertz, 1.8 * hertz, struck(0.018))];
};

const CLIPS = {
  chop: mix(0.4, [
    [0, 1, knock(210)],
    [0, 0.6, knock(395)],
    [0, 1.6, burst(600, 4000, 0.018)],
  ]),
  pick: mix(0.4, [
    [0, 1, noise(0.26, 1500, () => 5000, swell(0.26))],
    [0.18, 0.3, glide(0.1, 520, 900, struck(0.02))],
  ]),
  splash: mix(0.9, [
    [
      0,
      1,
      noise(
        0.8,
        300,
        (time) => 600 + 4000 * Math.exp(-6 * time),
        (time) => Math.min(1, time / 0.03) * Math.exp(-time / 0.14),
      ),
    ],
    ...times(6, (index) => bubble(0.08 + 0.09 * index)),
  ]),
  eat: mix(
    0.8,
    times(3, (index) => [0.22 * index, 1 - 0.25 * index, burst(500, 2600 - 500 * index, 0.03)]),
  ),
  craft: mix(
    0.7,
    times(3, (index) => [0.17 * index, 0.7 + 0.15 * index, knock(440 + 55 * index)]),
  ),
  hit: mix(0.35, [
    [0, 1, glide(0.3, 150, 60, struck(0.05))],
    [0, 1.5, burst(200, 1800, 0.02)],
  ]),
  step: mix(0.2, [
    [
      0,
      1,
      noise(
        0.18,
        200,
        () => 1100,
        (time) => Math.min(1, time / 0.015) * Math.exp(-time / 0.03),
      ),
    ],
  ]),
  fire: mix(4, [
    ...bed(4, 0.5, 50, 350),
    ...times(45, () => [random.between(0, 4), random.next() ** 3, burst(900, 6000, random.between(0.002, 0.008))]),
  ]),
  waves: mix(7, [...bed(7, 0.25, 80, 500), [0, 1, wave(5)], [3.7, 0.7, wave(4.5)]]),
  rain: mix(3, [
    ...bed(3, 1, 700, 4200),
    ...times(120, () => [random.between(0, 3), random.next() ** 2, burst(1500, 7000, 0.002)]),
  ]),
  finch: mix(1.1, [
    ...times(7, (index) => [0.09 * index, 0.6, chirp(0.06, 4300 - 130 * index, 3300 - 130 * index)]),
    [0.7, 1, chirp(0.2, 2700, 4200)],
  ]),
  tit: mix(
    1.1,
    times(6, (index) => [0.17 * index, 1, index % 2 ? chirp(0.13, 3000, 2900) : chirp(0.09, 4000, 4100)]),
  ),
  blackbird: mix(1.2, [
    [0, 0.8, chirp(0.2, 1700, 2100)],
    [0.24, 1, chirp(0.14, 2500, 2300)],
    [0.42, 0.9, chirp(0.26, 1900, 1600)],
    [0.76, 0.6, chirp(0.25, 2200, 2900)],
  ]),
};

const encoder = await createOggEncoder();
const lines = Object.entries(CLIPS).map(([name, samples]) => {
  encoder.configure({ channels: 1, sampleRate: RATE, vbrQuality: 1, oggSerialNo: 1 });
  const file = Buffer.concat([Buffer.from(encoder.encode([samples])), Buffer.from(encoder.finalize())]);
  return `  ${name}: "${file.toString("base64")}",\n`;
});
writeFileSync(
  join(ROOT, "src/practice/art/sounds/clips.ts"),
  `// Written by scripts/generate-sounds.mjs. Each is Ogg Vorbis in base64.\nexport const CLIPS = {\n${lines.join("")}};\n`,
);
