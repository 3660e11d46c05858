import { parseMidi } from "midi-file";
import { endOfNotes, type Note, synthesize, TIMBRES } from "../../base/synthesizer.ts";
import type { Resource } from "../../resources/resource.ts";
import { type Clip, SAMPLE_RATE, type Track } from "./audio.ts";
import { looped, once } from "./tracks.ts";

/** A long piece for an orchestra is a tenth of this. */
const MAX_MIDI_BYTES = 1024 * 1024;
/** Music is made a stretch at a time, each of which holds a frame for a millisecond or two. */
const STRETCH_SECONDS = 0.5;
/** In one stretch. */
const MAX_NOTES_AT_ONCE = 48;
const DRUM_CHANNEL = 9;
/** Every note rings this long, as on a harp, however long its key is held. */
const NOTE_SECONDS = 1.6;
const NOTE_VOLUME = 0.16;

function notesOf(file: Uint8Array): Note[] {
  if (file.length > MAX_MIDI_BYTES) throw new Error(`its MIDI file is over ${MAX_MIDI_BYTES} bytes`);
  const { header, tracks } = parseMidi(file);
  const timed = tracks.flatMap((events) => {
    let tick = 0;
    return events.map((event) => {
      tick += event.deltaTime;
      return { tick, event };
    });
  });
  const { ticksPerBeat, framesPerSecond = 25, ticksPerFrame = 40 } = header;
  let secondsPerTick = ticksPerBeat ? 0.5 / ticksPerBeat : 1 / (framesPerSecond * ticksPerFrame || 1000);
  let [start, lastTick] = [0, 0];
  const notes: Note[] = [];
  for (const { tick, event } of timed.sort((a, b) => a.tick - b.tick)) {
    start += (tick - lastTick) * secondsPerTick;
    lastTick = tick;
    if (event.type === "setTempo" && ticksPerBeat) secondsPerTick = event.microsecondsPerBeat / 1e6 / ticksPerBeat;
    if (event.type !== "noteOn" || event.channel === DRUM_CHANNEL) continue;
    const hertz = 440 * 2 ** ((event.noteNumber - 69) / 12);
    notes.push({
      start,
      length: NOTE_SECONDS,
      hertz,
      volume: (NOTE_VOLUME * event.velocity) / 127,
      timbre: TIMBRES.harp,
    });
  }
  return notes;
}

function* stretchesOf(notes: readonly Note[], loop: boolean): Generator<Clip, void> {
  const end = endOfNotes(notes);
  do {
    for (let from = 0, first = 0; from < end; from += STRETCH_SECONDS) {
      while (first < notes.length && notes[first]!.start + NOTE_SECONDS < from) first++;
      const sounding = notes.slice(first, first + MAX_NOTES_AT_ONCE);
      yield { samples: synthesize(sounding, SAMPLE_RATE, from, from + STRETCH_SECONDS) };
    }
  } while (loop && end > 0);
}

/** A resource's MIDI file, or else its recorded sound. Throws if it has neither. */
export function musicOf(resource: Resource, loop: boolean): Track {
  const midi = resource.first("midi");
  if (midi) return { volume: 1, clips: stretchesOf(notesOf(midi.file), loop) };
  const id = resource.all("audio2").find((clip) => clip.id !== "beg" && clip.id !== "end")?.id ?? "";
  const track = loop ? looped(resource, id) : once(resource, id);
  if (!track) throw new Error(`${resource.name} has no music`);
  return track;
}
