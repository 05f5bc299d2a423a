import { expect, test } from "vitest";
import type { Visitor } from "@/lib/access";
import { addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { openLog } from "./open-log";

setUpStore();

test("a link's visitor is not told the schemas of a source that cannot be opened", async () => {
  const { source, sql } = await addCopyStormSource({ settings: { schema: "acme_backup" } });
  await sql`alter schema public rename to globex_backup`;
  const visitor: Visitor = { kind: "visitor", sourceIds: [source.id], seesText: true };

  await expect(openLog(VIEWER, source)).rejects.toThrow(/acme_backup.*globex_backup/);
  await expect(openLog(visitor, source)).rejects.toMatchObject({
    kind: "unavailable",
    message: expect.not.stringMatching(/acme|globex/),
  });
});
