ALTER TABLE "stormlog"."failure_totals" ADD COLUMN "job_bits" "varbit";--> statement-breakpoint
ALTER TABLE "stormlog"."job_totals" ADD COLUMN "job_bits" "varbit";--> statement-breakpoint
ALTER TABLE "stormlog"."table_totals" ADD COLUMN "job_bits" "varbit";--> statement-breakpoint
ALTER TABLE "stormlog"."table_totals" ADD COLUMN "deleted_in_bulk" double precision;