import { type Audio, type Clip, SAMPLE_RATE } from "../hud/sound/audio.ts";

/** A change of volume or of side takes about this long, so that it does not click. */
const GLIDE_SECONDS = 0.04;
/** A clip that follows another starts no sooner than this after that one did, so that an empty one cannot spin. */
const MIN_CLIP_SECONDS = 0.05;

interface Device {
  readonly context: BaseAudioContext;
  readonly output: AudioNode;
}

/** Many sounds at once are held below full scale. */
function openDevice(context: BaseAudioContext): Device {
  const output = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20, attack: 0.002 });
  output.connect(context.destination);
  return { context, output };
}

/** Web Audio. The device is opened at the first sound after the player has touched the page, as browsers insist. */
export function pageAudio(open: () => BaseAudioContext = () => new AudioContext({ sampleRate: SAMPLE_RATE })): Audio {
  const decoded = new WeakMap<Clip, Promise<AudioBuffer>>();
  const touched = new Promise<void>((resolve) => {
    for (const input of ["pointerup", "keyup"]) addEventListener(input, () => resolve(), { capture: true, once: true });
  });
  let device: Device | undefined;

  async function bufferOf(clip: Clip, { context }: Device): Promise<AudioBuffer> {
    if ("oggVorbis" in clip) {
      if (!decoded.has(clip)) decoded.set(clip, context.decodeAudioData(new Uint8Array(clip.oggVorbis).buffer));
      return decoded.get(clip)!;
    }
    const buffer = context.createBuffer(1, clip.samples.length, SAMPLE_RATE);
    buffer.copyToChannel(clip.samples, 0);
    return buffer;
  }

  return {
    async play(first, { volume, pan, speed, signal, onMix, next }) {
      let mix = { volume, pan };
      let glide: (() => void) | undefined;
      onMix((wanted) => {
        mix = wanted;
        glide?.();
      });
      const second = next();
      // Until then one-shots would only pile up, so they are dropped, and what goes on waits.
      if (!navigator.userActivation.hasBeenActive) {
        if (!second) return;
        await touched;
      }
      device ??= openDevice(open());
      const { context, output } = device;
      let buffer: AudioBuffer | undefined = await bufferOf(first, device);
      if (signal.aborted) return;
      const gain = new GainNode(context, { gain: mix.volume });
      const panner = new StereoPannerNode(context, { pan: mix.pan });
      gain.connect(panner).connect(output);
      glide = () => {
        gain.gain.setTargetAtTime(mix.volume, context.currentTime, GLIDE_SECONDS);
        panner.pan.setTargetAtTime(mix.pan, context.currentTime, GLIDE_SECONDS);
      };
      const sources = new Set<AudioBufferSourceNode>();
      signal.addEventListener("abort", () => {
        gain.gain.setTargetAtTime(0, context.currentTime, GLIDE_SECONDS / 4);
        for (const source of sources) source.stop(context.currentTime + GLIDE_SECONDS);
      });
      // One clip always waits behind the one that plays.
      let playing: Promise<unknown> | undefined;
      try {
        for (let at = 0; buffer && !signal.aborted; ) {
          const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
          const ended = new Promise((resolve) => source.addEventListener("ended", resolve));
          at = Math.max(at, context.currentTime);
          source.connect(gain);
          source.start(at);
          sources.add(source);
          at += Math.max(MIN_CLIP_SECONDS, buffer.duration / speed);
          const before = playing;
          playing = ended.then(() => sources.delete(source));
          await before;
          const following: Clip | undefined = before ? next() : second;
          buffer = following && (await bufferOf(following, device));
        }
      } finally {
        await playing;
        panner.disconnect();
      }
    },
  };
}
