CREATE TABLE "stormlog"."exception_revisions" (
	"source_id" integer NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "exception_revisions_source_id_pk" PRIMARY KEY("source_id")
);
--> statement-breakpoint
ALTER TABLE "stormlog"."exception_revisions" ADD CONSTRAINT "exception_revisions_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "stormlog"."sources"("id") ON DELETE cascade ON UPDATE no action;