DROP INDEX "stormlog"."collected_events_time";--> statement-breakpoint
ALTER TABLE "stormlog"."alert_channels" ADD COLUMN "origin" text;--> statement-breakpoint
CREATE INDEX "collected_events_time" ON "stormlog"."collected_events" USING btree ("source_id","at","key");