"use client";

import { usePathname } from "next/navigation";
import { createContext, type ReactNode, useContext } from "react";

const ToolsContext = createContext<ReactNode>(null);

/** These pages change things; they are not views of the logs. */
const WITHOUT_TOOLS = /^\/(settings|retention)\b/;

/** Gives every view below it the same buttons, after its own. */
export function PageToolsProvider({ tools, children }: { tools: ReactNode; children: ReactNode }): ReactNode {
  return <ToolsContext value={tools}>{children}</ToolsContext>;
}

export function PageTools(): ReactNode {
  const tools = useContext(ToolsContext);
  return WITHOUT_TOOLS.test(usePathname()) ? null : tools;
}
