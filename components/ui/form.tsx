"use client";

import { LoaderCircle } from "lucide-react";
import { unstable_rethrow } from "next/navigation";
import {
  createContext,
  type ReactNode,
  type SubmitEvent,
  startTransition,
  useActionState,
  useContext,
  useRef,
} from "react";
import type { ActionResult } from "@/lib/action-result";
import { Button, type ButtonProps } from "./button";
import { useCloseDialog } from "./dialog";
import { Notice } from "./notice";

type Action<Data> = (formData: FormData) => Promise<ActionResult<Data>>;

const NO_ANSWER =
  "Stormlog didn't answer as expected. Check your connection and whether the change was made, then try again.";

const PendingContext = createContext(false);

async function attempt<Data>(action: Action<Data>, formData: FormData): Promise<ActionResult<Data>> {
  try {
    return await action(formData);
  } catch (error) {
    unstable_rethrow(error);
    return { ok: false, message: NO_ANSWER };
  }
}

type Props<Data> = {
  action: Action<Data>;
  /** Said after a success. */
  success?: string;
  /** Shown after a success, for an answer that must be read, such as a new token. */
  result?: (data: Data) => ReactNode;
  onSuccess?: (data: Data) => void;
  resetOnSuccess?: boolean;
  className?: string;
  children: ReactNode;
};

export function Form<Data>(props: Props<Data>): ReactNode {
  const { action, success, result, onSuccess, resetOnSuccess, className = "flex flex-col gap-4", children } = props;
  const form = useRef<HTMLFormElement>(null);
  const closeDialog = useCloseDialog();

  const [outcome, dispatch, pending] = useActionState(async (_last: ActionResult<Data> | null, formData: FormData) => {
    const answer = await attempt(action, formData);
    if (answer.ok) {
      if (resetOnSuccess) form.current?.reset();
      if (!success && !result) closeDialog?.();
      onSuccess?.(answer.data);
    }
    return answer;
  }, null);

  // Left to `action` alone, React would empty the fields after a failure too.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const formData = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(() => dispatch(formData));
  }

  const shown = pending ? null : outcome;
  return (
    <form ref={form} action={dispatch} onSubmit={submit} className={className} aria-busy={pending}>
      <PendingContext value={pending}>{children}</PendingContext>
      {shown?.ok === false && (
        <Notice tone="danger" role="alert">
          {shown.message}
        </Notice>
      )}
      {shown?.ok && success && (
        <Notice tone="ok" role="status">
          {success}
        </Notice>
      )}
      {shown?.ok && result?.(shown.data)}
    </form>
  );
}

export function SubmitButton({ variant = "primary", className = "w-fit", children, ...props }: ButtonProps): ReactNode {
  const pending = useContext(PendingContext);
  return (
    <Button type="submit" variant={variant} className={className} aria-disabled={pending} {...props}>
      {pending && <LoaderCircle size={14} className="motion-safe:animate-spin" />}
      {children}
    </Button>
  );
}

type ActionButtonProps<Data> = ButtonProps &
  Pick<Props<Data>, "action" | "success"> & { fields?: Record<string, string | number> };

/** A form that is only a button. */
export function ActionButton<Data>({ action, success, fields = {}, ...button }: ActionButtonProps<Data>): ReactNode {
  return (
    <Form action={action} success={success} className="inline-flex flex-col gap-2">
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <SubmitButton variant="secondary" {...button} />
    </Form>
  );
}
