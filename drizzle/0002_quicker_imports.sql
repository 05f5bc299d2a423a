DROP INDEX "stormlog"."collected_jobs_newest";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_jobs" ALTER COLUMN "details" SET DATA TYPE json;--> statement-breakpoint
CREATE INDEX "collected_jobs_newest" ON "stormlog"."collected_jobs" USING btree ("source_id",coalesce(started_at, ended_at) nulls first,"job_id");--> statement-breakpoint
ALTER TABLE "stormlog"."collected_job_tables" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_exceptions" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_batches" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_record_statuses" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_events" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_snapshots" ALTER COLUMN "key" TYPE text COLLATE "C";--> statement-breakpoint
ALTER TABLE "stormlog"."collected_job_ids" ALTER COLUMN "ref" TYPE text COLLATE "C";
