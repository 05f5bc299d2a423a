import { scryptSync } from "node:crypto";
import { expect, test } from "vitest";
import { hashPassword, verifyPassword } from "./password";

test("a hash is salted and fits only its own password, however its accents were typed", async () => {
  const hash = await hashPassword("caf\u00e9 au lait");
  expect(await hashPassword("caf\u00e9 au lait")).not.toBe(hash);
  expect(await verifyPassword("cafe\u0301 au lait", hash)).toBe(true);
  expect(await verifyPassword("cafe au lait", hash)).toBe(false);
});

test("a hash is checked at the cost that it was made with", async () => {
  const key = scryptSync("secret", "salt", 32, { N: 16, r: 1, p: 1 }).toString("base64");
  expect(await verifyPassword("secret", `scrypt$16$1$1$${btoa("salt")}$${key}`)).toBe(true);
});

test("no password fits an account without one", async () => {
  expect(await verifyPassword("", null)).toBe(false);
});
