"use client";

import { ArrowLeftRight } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import { useUrlParams } from "@/components/filters/use-url-params";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";

export function JobPicker({ a = "", b = "" }: { a?: string; b?: string }): ReactNode {
  const { setParams } = useUrlParams();

  function compare(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    setParams({ a: String(form.get("a")).trim(), b: String(form.get("b")).trim() });
  }

  const field = { required: true, placeholder: "id, or source/id", className: "flex-1 sm:w-52 sm:flex-none" };
  return (
    <form key={`${a} ${b}`} onSubmit={compare} className="flex flex-wrap items-end gap-2">
      <TextField label="Job A" name="a" defaultValue={a} {...field} />
      <Button
        variant="ghost"
        aria-label="Swap the jobs"
        title="Swap the jobs"
        onClick={() => setParams({ a: b, b: a })}
      >
        <ArrowLeftRight size={14} />
      </Button>
      <TextField label="Job B" name="b" defaultValue={b} {...field} />
      <Button type="submit">Compare</Button>
    </form>
  );
}
