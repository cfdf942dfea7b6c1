package deploy_test

import (
	"testing"

	"strata/sql/deploy"
)

func TestAMigrationWithoutATransactionRunsBesideWorkersAndKeepsItsSettings(t *testing.T) {
	w := builtShop(t)
	w.deploy(shop.with(
		"migrations/00002_index.sql", `-- +goose NO TRANSACTION
-- +goose Up
set search_path = dws;
create index concurrently by_day on public.orders (day);
create table gate as select count(*) from pg_locks where relation = 'meta.etl_gate'::regclass and mode = 'AccessExclusiveLock'
	and database = (select oid from pg_database where datname = current_database());`,
		"migrations/00003_table.sql", "-- +goose Up\ncreate table notes ();").options())
	w.Want("select indisvalid, (table dws.gate), to_regclass('public.notes') is not null from pg_index where indexrelid = 'by_day'::regclass", "t | 0 | t")
}

func TestRestateFromAlsoHoldsForANewParameter(t *testing.T) {
	w := builtShop(t)
	options := shop.with("procedures/dws/z.sql",
		`select etl.register_task('DAILY', 'shop', 'DWS', 'dws.build_daily', 'dws.dws_daily', '{public.orders}', window_days => 1, params => '{"rate": 2}');`).options()
	options.RestateFrom = "2026-03-02"
	w.deploy(options)
	w.Want("select (window_start at time zone 'UTC')::date::text from etl.stale where task_code = 'DAILY'", "2026-03-02")
}

func TestAScheduleNamedLikeItsPipelineLeavesWithItsCall(t *testing.T) {
	w := engine(t)
	for _, name := range []string{"shop", "nightly"} {
		w.deploy(shop.with("procedures/schedule.sql", "select etl.schedule('"+name+"', '0 3 * * *', pipeline => 'shop');").options())
		w.Want("select name from meta.etl_schedule", name)
	}
}

func TestTwoFoldersOfOneNameAreRefused(t *testing.T) {
	w := engine(t)
	ours, theirs := shop.source("etl/"), files{"procedures/pipeline.sql": "select etl.register_pipeline('other');"}.source("etl/")
	ours.Folder, theirs.Folder = "/a/etl", "/b/etl"
	options := deploy.Options{Pipelines: []string{deploy.NoPipelines}, Folders: []deploy.Source{ours, theirs}}
	w.refuse(options, "/b/etl has the name of /a/etl")
	options.Folders = []deploy.Source{ours}
	w.deploy(options)
	options.Folders = []deploy.Source{theirs}
	w.refuse(options, "/b/etl has the name of /a/etl")
}
