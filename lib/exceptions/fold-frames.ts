import type { Frame } from "./frame";

export type FrameRun = {
  /** The index of its first frame in the stack. */
  start: number;
  folded: boolean;
  frames: Frame[];
};

/** Cuts a stack into runs, folding those of JDK, library and generated frames. The frame that threw stays in view. */
export function foldFrames(frames: Frame[]): FrameRun[] {
  const runs: FrameRun[] = [];
  for (const [index, frame] of frames.entries()) {
    const folded = index > 0 && frame.kind !== "application";
    const last = runs.at(-1);
    if (last?.folded === folded) last.frames.push(frame);
    else runs.push({ start: index, folded, frames: [frame] });
  }
  // A fold would take as much room as its only frame.
  return runs.map((run) => ({ ...run, folded: run.folded && run.frames.length > 1 }));
}

/** The packages in a run, such as `org.postgresql` and `java.util`, to say what a fold hides. */
export function packagesOf({ frames }: FrameRun): string[] {
  return [...new Set(frames.map((frame) => frame.className.split(".", 2).join(".")))];
}
