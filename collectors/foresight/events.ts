import { digest, Occurrences, timedKey } from "@/collectors/keys";
import type { EventRecord } from "@/collectors/records";
import type { Layout } from "@/collectors/rows/columns";
import type { RowReader } from "@/collectors/rows/row";
import { runGuesser } from "./likely-runs";
import type { ForesightSettings } from "./settings";

/** Each column goes by its physical name, or by the caption that Foresight's viewer exports. */
export const EVENT_LAYOUT = {
  stamp: { names: ["STAMP", "Date", "Дата"], required: true },
  user: { names: ["USER_ID", "User", "Пользователь"] },
  operation: { names: ["OP", "Operation", "Операция"], required: true },
  success: { names: ["OP_SUCC", "Success", "Успешность"] },
  objectId: { names: ["OBJ_ID", "Object Identifier", "Идентификатор объекта"] },
  objectName: { names: ["OBJ_NAME", "Object Name", "Наименование объекта"] },
  description: { names: ["DESCR", "Description", "Описание"] },
} satisfies Layout<string>;

/** The log has no key, and identical rows can be legitimate, so a row is known by its content and its turn. */
export function eventReader(settings: ForesightSettings): RowReader<keyof typeof EVENT_LAYOUT> {
  const occurrences = new Occurrences();
  const guessRun = runGuesser(settings);

  return (row) => {
    const { at, written } = row.time("stamp") ?? row.reject("stamp");
    const event: EventRecord = {
      type: "event",
      key: "",
      at,
      operation: row.text("operation") ?? "",
      user: row.text("user"),
      success: row.flag("success"),
      objectId: row.text("objectId"),
      objectName: row.text("objectName"),
      message: row.text("description"),
      details: Object.fromEntries(row.others()),
    };
    // User fields stay out of the key: a field added to the log later must not double its old rows.
    const content = digest(event.operation, event.user, event.success, event.objectId, event.objectName, event.message);
    event.key = occurrences.distinguish(timedKey(written, content), written);
    event.jobRef = guessRun(event);
    return [event];
  };
}
