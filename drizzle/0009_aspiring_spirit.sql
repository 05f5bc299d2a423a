CREATE TABLE "stormlog"."exception_occurrences" (
	"source_id" integer NOT NULL,
	"stream" text NOT NULL,
	"job_key" bigint NOT NULL,
	"checksum" bigint NOT NULL,
	"id" text NOT NULL,
	"position" bigint,
	"tie_breaker" text NOT NULL,
	"job_ref" text,
	"config_id" text,
	"config" text,
	"version" text,
	"table" text,
	"at" timestamp with time zone,
	"group_id" text NOT NULL,
	"text_hash" bigint NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "exception_occurrences_source_id_stream_job_key_checksum_pk" PRIMARY KEY("source_id","stream","job_key","checksum")
);
--> statement-breakpoint
CREATE TABLE "stormlog"."exception_stacks" (
	"source_id" integer NOT NULL,
	"hash" bigint NOT NULL,
	"frames" text NOT NULL,
	CONSTRAINT "exception_stacks_hash_source_id_pk" PRIMARY KEY("hash","source_id")
);
--> statement-breakpoint
CREATE TABLE "stormlog"."exception_texts" (
	"source_id" integer NOT NULL,
	"hash" bigint NOT NULL,
	"title" text NOT NULL,
	"label" text NOT NULL,
	"summary" text,
	"words" text NOT NULL,
	"stack_hash" bigint NOT NULL,
	CONSTRAINT "exception_texts_hash_source_id_pk" PRIMARY KEY("hash","source_id")
);
--> statement-breakpoint
CREATE TABLE "stormlog"."exception_triage" (
	"group_id" text PRIMARY KEY NOT NULL,
	"decision" text,
	"decided_by" text,
	"decided_at" timestamp with time zone,
	"decided_through" timestamp with time zone,
	"note" text,
	"noted_by" text,
	"noted_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "stormlog"."exception_occurrences" ADD CONSTRAINT "exception_occurrences_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "stormlog"."sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stormlog"."exception_stacks" ADD CONSTRAINT "exception_stacks_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "stormlog"."sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stormlog"."exception_texts" ADD CONSTRAINT "exception_texts_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "stormlog"."sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "exception_occurrences_groups" ON "stormlog"."exception_occurrences" USING btree ("group_id","at");--> statement-breakpoint
CREATE INDEX "exception_occurrences_times" ON "stormlog"."exception_occurrences" USING btree ("at");--> statement-breakpoint
ALTER TABLE "stormlog"."shares" DROP COLUMN "job_started_at";