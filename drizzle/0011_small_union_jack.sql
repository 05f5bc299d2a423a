DROP INDEX "stormlog"."collected_exceptions_job";--> statement-breakpoint
CREATE INDEX "collected_exceptions_job" ON "stormlog"."collected_exceptions" USING btree ("source_id","job_id","position");