import { expect, onTestFinished, test } from "vitest";
import { findSource } from "@/db/queries/sources";
import { auditEvents } from "@/db/schema/audit";
import { sources } from "@/db/schema/sources";
import { store } from "@/db/store";
import { collectNow } from "@/services/collection/collect-now";
import { addLogin } from "@/testing/copystorm-forms";
import { startScribe } from "@/testing/stand-ins/scribe";
import { ADMIN, addCopyStormSource, setUpStore, VIEWER } from "@/testing/store";
import { addSource } from "./add-source";
import { editSource } from "./edit-source";
import { listSourceItems } from "./list-source-items";
import { removeSource } from "./remove-source";
import { sourceForm } from "./source-form";
import { testSource } from "./test-source";

setUpStore({ env: { COPYSTORM_DATABASE_URL: "postgres://reader:sesame@127.0.0.1:5432/never-opened" } });

const PASSWORD = "sesame @/?#%'ü";

async function filledForm(name: string) {
  const { sql, url } = await addCopyStormSource();
  const { user } = await addLogin(sql, url, "all", PASSWORD);
  const { hostname: host, port, pathname } = new URL(url);
  return { name, kind: "copystorm", host, port, database: pathname.slice(1), user };
}

const levelsOf = async (form: object) => new Set((await testSource(ADMIN, form)).map(({ level }) => level));

test("a password is stored encrypted, is never sent back, and stays when the form leaves it empty", async () => {
  const form = await filledForm("sales");
  await addSource(ADMIN, { ...form, password: PASSWORD });
  await editSource(ADMIN, { ...form, timeZone: "Europe/Berlin" });
  expect(await levelsOf({ ...form, editing: "sales" })).toEqual(new Set(["ok"]));

  const source = await findSource(ADMIN, "sales");
  const shown = sourceForm("copystorm", source);
  expect(shown).toMatchObject({ values: { user: form.user, timeZone: "Europe/Berlin" }, storedSecrets: ["password"] });
  const trail = await store().select().from(auditEvents);
  expect(trail).toMatchObject([
    { action: "source.add" },
    { action: "source.edit", details: { changed: ["timeZone"] } },
  ]);
  expect(JSON.stringify([source, shown, trail, await listSourceItems(ADMIN)])).not.toContain("sesame");
});

test("a stored password is refused for a changed host, port or TLS", async () => {
  const form = await filledForm("moving");
  await addSource(ADMIN, { ...form, password: PASSWORD, purgeUser: form.user, purgePassword: PASSWORD });
  const other = await startScribe([]);
  onTestFinished(other.close);

  for (const change of [{ host: "localhost" }, { port: new URL(other.url).port }, { tls: "disable" }]) {
    await expect(editSource(ADMIN, { ...form, ...change })).rejects.toThrow(/has changed, so enter "Password" again/);
    await expect(testSource(ADMIN, { ...form, ...change, editing: "moving" })).rejects.toThrow(/has changed/);
  }
  const retyped = { ...form, tls: "disable", password: PASSWORD };
  await expect(editSource(ADMIN, { ...retyped, purgeUser: form.user })).rejects.toThrow(/enter "Purge password" again/);
  await editSource(ADMIN, retyped);
  expect(sourceForm("copystorm", await findSource(ADMIN, "moving")).storedSecrets).toEqual(["password"]);
});

test("an API's password goes only to the address that it was typed for", async () => {
  const [scribe, other] = [await startScribe([{ id: 1, name: "Sales", solutions: [] }]), await startScribe([])];
  onTestFinished(scribe.close);
  onTestFinished(other.close);
  const { password, ...form } = { name: "scribe", kind: "scribe", ...scribe.settings };
  await addSource(ADMIN, { ...form, password });

  expect(await levelsOf({ ...form, editing: "scribe" })).toEqual(new Set(["ok"]));
  await expect(testSource(ADMIN, { ...form, editing: "scribe", apiUrl: other.url })).rejects.toThrow(
    /"API address" has changed/,
  );
  // Nor by way of a form that hides the address.
  await editSource(ADMIN, { name: "scribe", reads: "files" });
  await expect(editSource(ADMIN, { ...form, apiUrl: other.url })).rejects.toThrow("API password is required.");
  expect(other.calls).toEqual([]);
});

test.each([
  [{ name: "a/b" }, /name: must be up to 63 letters/],
  [{ name: "copystorm" }, /is taken/],
  [{ host: "reader@127.0.0.1/x" }, /host must be a name or an IP address/],
  [{ host: undefined }, /Host is required/],
  [{ port: "70000" }, /port must be a number/],
  [{ timeZone: "+02:00" }, /not a zone/],
  [{ schema: "a\0b" }, /NUL/],
  [{ user: ["a", "b"] }, /user: /],
])("%j is refused with its cause", async (change, message) => {
  const form = { name: "new", kind: "copystorm", host: "127.0.0.1", database: "backup", user: "reader" };
  await expect(addSource(ADMIN, { ...form, ...change })).rejects.toThrow(message);
});

test("removing needs the name typed, and the environment's source can't be changed", async () => {
  await addSource(ADMIN, { name: "files", kind: "pega" });
  await expect(removeSource(ADMIN, { name: "files" })).rejects.toThrow("Type files to confirm.");
  await removeSource(ADMIN, { name: "files", confirmation: "files" });
  expect((await store().select().from(sources)).map(({ name }) => name)).not.toContain("files");

  for (const verb of [editSource, removeSource]) {
    await expect(verb(ADMIN, { name: "copystorm", confirmation: "copystorm" })).rejects.toThrow(
      /comes from COPYSTORM_DATABASE_URL/,
    );
  }
});

test("a viewer may do none of this", async () => {
  for (const verb of [addSource, editSource, removeSource, testSource, collectNow, listSourceItems]) {
    await expect(verb(VIEWER, { name: "sales", kind: "pega" })).rejects.toThrow("Only an admin may do this.");
  }
});
