import type { Audio, Clip } from "../hud/sounds.ts";

const TONE_GAP_SECONDS = 0.14;
const TONE_SECONDS = 0.9;

/** Web Audio. The device is opened at the first sound. */
export function pageAudio(): Audio {
  const decoded = new WeakMap<Clip, Promise<AudioBuffer>>();
  let device: AudioContext | undefined;
  return {
    async play(clip, { volume, speed, signal }) {
      device ??= new AudioContext();
      if (!decoded.has(clip)) decoded.set(clip, bufferOf(clip, device));
      const source = new AudioBufferSourceNode(device, { buffer: await decoded.get(clip), playbackRate: speed });
      // Until the player has touched the page, the browser keeps the device shut, and sounds would pile up.
      if (signal.aborted || !navigator.userActivation.hasBeenActive) return;
      void device.resume();
      source.connect(new GainNode(device, { gain: volume })).connect(device.destination);
      source.start();
      signal.addEventListener("abort", () => source.stop());
      await new Promise((resolve) => source.addEventListener("ended", resolve));
    },
  };
}

async function bufferOf(clip: Clip, device: AudioContext): Promise<AudioBuffer> {
  if ("oggVorbis" in clip) return device.decodeAudioData(clip.oggVorbis.slice().buffer);
  const { sampleRate } = device;
  const buffer = device.createBuffer(1, sampleRate * (TONE_SECONDS + TONE_GAP_SECONDS * clip.tones.length), sampleRate);
  const samples = buffer.getChannelData(0);
  for (const [index, hertz] of clip.tones.entries()) {
    const start = Math.round(index * TONE_GAP_SECONDS * sampleRate);
    for (let at = 0; at < TONE_SECONDS * sampleRate; at++) {
      const time = at / sampleRate;
      samples[start + at]! +=
        0.25 * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-7 * time) * Math.min(1, time * 300);
    }
  }
  return buffer;
}
