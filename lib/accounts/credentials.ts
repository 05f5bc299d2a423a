import * as z from "zod";

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;
const MAX_EMAIL_LENGTH = 254;

export const emailSchema = z
  .string("is needed")
  .trim()
  .toLowerCase()
  .max(MAX_EMAIL_LENGTH, `must be at most ${MAX_EMAIL_LENGTH} characters long`)
  .regex(z.regexes.html5Email, "must be an email address");

/** A password as typed at a sign-in. */
export const passwordSchema = z
  .string("is needed")
  .max(MAX_PASSWORD_LENGTH, `must be at most ${MAX_PASSWORD_LENGTH} characters long`);

export const newPasswordSchema = passwordSchema.min(
  MIN_PASSWORD_LENGTH,
  `must be at least ${MIN_PASSWORD_LENGTH} characters long`,
);
