CREATE TYPE "message_role" AS ENUM ('customer', 'agent', 'other');

ALTER TABLE "articles" ADD COLUMN     "url" TEXT;

ALTER TABLE "case_messages" ADD COLUMN     "role" "message_role";

ALTER TABLE "cases" ADD COLUMN     "url" TEXT;

CREATE TABLE "guidance" (
    "tenant_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "company" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "author_id" TEXT NOT NULL,
    "author_name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "guidance_pkey" PRIMARY KEY ("tenant_id","version")
);

CALL isolate_tenants('guidance');
