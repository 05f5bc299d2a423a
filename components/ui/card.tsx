import { clsx } from "clsx";
import type { ReactNode } from "react";

export type CardProps = {
  id?: string;
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table that runs from edge to edge. */
  flush?: boolean;
  className?: string;
};

export function Card(props: CardProps & { children?: ReactNode }): ReactNode {
  const { id, title, description, actions, flush, className, children } = props;
  const hasHeader = Boolean(title || actions);
  return (
    <section id={id} className={clsx("card scroll-mt-4", className)}>
      {hasHeader && (
        <header className={clsx("flex flex-wrap items-center gap-x-4 gap-y-3 px-4 py-3", flush && "border-b")}>
          <div className="min-w-0 flex-1 basis-40">
            {title && <h2 className="font-semibold wrap-anywhere">{title}</h2>}
            {description && <div className="text-muted">{description}</div>}
          </div>
          {actions && <div className="-my-1 flex flex-wrap items-center gap-2">{actions}</div>}
        </header>
      )}
      <div className={clsx(!flush && "px-4 pb-4 empty:p-0", !flush && !hasHeader && "pt-4")}>{children}</div>
    </section>
  );
}
