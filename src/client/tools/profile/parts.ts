import type { Rgba } from "../../../base/color.ts";
import { printable } from "../../../base/faults.ts";
import { counted } from "../../../base/format.ts";
import { addToPart, type Part, PHASES, type ProfileFrame, sumParts } from "../../../base/profiler-frame.ts";
import { Palette } from "../../../ui/index.ts";
import { milliseconds } from "../common/format.ts";
import { PHASE_LOOKS } from "./graph.ts";

/** A part, with its figures as means over the frames. */
export interface PartNode {
  /** The names from the phase down, which stay the same from frame to frame. */
  readonly path: string;
  readonly name: string;
  readonly ms: number;
  /** Less the parts within it. */
  readonly selfMs: number;
  readonly calls: number;
  readonly color: Rgba;
  /** The dearest first. */
  readonly children: readonly PartNode[];
}

/** The phases in their order, and then the GPU's passes if any were timed. */
export function partsOf(frames: readonly ProfileFrame[]): PartNode[] {
  const { parts } = sumParts(frames);
  const nodes = PHASES.flatMap((phase) => {
    const part = parts.get(phase);
    return part ? [nodeOf(part, "", frames.length, PHASE_LOOKS[phase].color)] : [];
  });
  const timed = frames.filter(({ gpu }) => gpu);
  return timed.length > 0 ? [...nodes, nodeOf(gpuPart(timed), "", timed.length, Palette.white)] : nodes;
}

function gpuPart(frames: readonly ProfileFrame[]): Part {
  const whole: Part = { name: "GPU", ms: 0, calls: frames.length, parts: new Map() };
  for (const [name, ms] of frames.flatMap(({ gpu }) => [...(gpu ?? [])])) {
    addToPart(whole, name, ms);
    whole.ms += ms;
  }
  return whole;
}

function nodeOf({ name, ms, calls, parts }: Part, above: string, frames: number, color: Rgba): PartNode {
  const path = above === "" ? name : `${above}/${name}`;
  const children = [...parts.values()].map((part) => nodeOf(part, path, frames, color)).sort((a, b) => b.ms - a.ms);
  const selfMs = Math.max(0, ms / frames - children.reduce((sum, child) => sum + child.ms, 0));
  return { path, name, ms: ms / frames, selfMs, calls: calls / frames, color, children };
}

export function summaryOf(frames: readonly ProfileFrame[]): string {
  const [first] = frames;
  if (!first) return "No frames have been recorded.";
  if (frames.length === 1) return `Frame ${first.number}: ${milliseconds(first.busyMs)} of work`;
  const work = frames.map(({ busyMs }) => busyMs);
  const mean = work.reduce((sum, ms) => sum + ms) / work.length;
  return `Mean of ${counted(frames.length, "frame")}: ${milliseconds(mean)} of work, worst ${milliseconds(Math.max(...work))}`;
}

/** For a terminal. */
export function describeFrames(frames: readonly ProfileFrame[]): string {
  const lines = (node: PartNode, depth: number): string[] => [
    printable(`${node.ms.toFixed(3).padStart(9)} ms  ${"  ".repeat(depth)}${node.name}`),
    ...node.children.flatMap((child) => lines(child, depth + 1)),
  ];
  return [summaryOf(frames), ...partsOf(frames).flatMap((node) => lines(node, 0))].join("\n");
}
