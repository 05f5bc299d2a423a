CREATE TABLE "stormlog"."failure_totals" (
	"log_id" integer NOT NULL,
	"block" bigint,
	"day" integer,
	"name" text,
	"config_id" text,
	"failures" double precision,
	"last_failure" double precision
);
--> statement-breakpoint
ALTER TABLE "stormlog"."table_totals" ADD COLUMN "last_good_copy" double precision;--> statement-breakpoint
CREATE INDEX "failure_totals_days" ON "stormlog"."failure_totals" USING btree ("log_id","day") WHERE "stormlog"."failure_totals"."block" is not null;--> statement-breakpoint
CREATE INDEX "failure_totals_months" ON "stormlog"."failure_totals" USING btree ("log_id","day") WHERE "stormlog"."failure_totals"."block" is null;