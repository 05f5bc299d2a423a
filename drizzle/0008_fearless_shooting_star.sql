ALTER TABLE "stormlog"."failure_totals" ADD COLUMN "first_at" double precision;--> statement-breakpoint
ALTER TABLE "stormlog"."failure_totals" ADD COLUMN "last_at" double precision;