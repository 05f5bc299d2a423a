import type { Check } from "./check";
import { sourcePath } from "./source-path";

export const checkCollection: Check = async ({ log, collection }) => {
  if (!collection?.error) return [];
  return [
    {
      kind: "collection-failing",
      subject: "",
      title: `Collecting from ${log.source.name} fails`,
      // The error itself may name a host or a login.
      detail: "Its newest jobs may be missing here. An admin can see the cause in the source's settings.",
      ongoing: true,
      since: collection.failingSince,
      path: sourcePath(log.reader, log.source),
    },
  ];
};
