import * as z from "zod";

// The kinds of field that answers are described with.
export const figureField = z.number().nullable();
export const textField = z.string().nullable();
export const timeField = z.date().nullable();
