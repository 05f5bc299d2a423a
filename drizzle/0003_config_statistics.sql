-- The expression is a collected job's configId. Without statistics the planner takes every config for rare, and sorts all of a source's jobs to find the few beside one.
CREATE STATISTICS "stormlog"."collected_jobs_config" ON (to_hex(hashtextextended(coalesce("config_key", "config", '') COLLATE "C", 0))) FROM "stormlog"."collected_jobs";--> statement-breakpoint
ANALYZE "stormlog"."collected_jobs";
