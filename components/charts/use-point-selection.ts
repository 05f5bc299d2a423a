import { useRouter } from "next/navigation";
import { useState } from "react";
import { useUrlParams } from "@/components/filters/use-url-params";
import { canFollow } from "@/components/ui/link";
import { useView } from "@/components/ui/view-context";
import { type ChartPoint, rangeOf } from "./chart-data";

type Drag = { start: number; end: number };

type PointSelection = {
  /** Indexes of the points under a drag. */
  drag: Drag | null;
  begin: (index: number) => void;
  extend: (index: number) => void;
  finish: () => void;
  cancel: () => void;
  choose: (drag: Drag) => void;
};

/** A drag across points narrows the page to their time; a click follows the point's link or narrows to its bucket. */
export function usePointSelection(points: ChartPoint[]): PointSelection {
  const [drag, setDrag] = useState<Drag | null>(null);
  const { setParams } = useUrlParams();
  const { visitor } = useView();
  const router = useRouter();

  function choose({ start, end }: Drag): void {
    const first = points[start];
    const last = points[end];
    if (!first || !last) return;
    if (first === last && first.href) {
      if (canFollow(first.href, visitor)) router.push(first.href);
      return;
    }
    // A share link fixes its own range, and a single instant is none.
    if (visitor || (first === last && first.end === undefined)) return;
    setParams(rangeOf(first, last));
  }

  return {
    drag,
    choose,
    begin: (index) => setDrag({ start: index, end: index }),
    extend: (index) => drag && drag.end !== index && setDrag({ ...drag, end: index }),
    cancel: () => setDrag(null),
    finish(): void {
      if (drag) choose(drag);
      setDrag(null);
    },
  };
}
