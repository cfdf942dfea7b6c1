package pgtest_test

import (
	"testing"

	"strata/sql/pg/pgtest"
)

func TestDatabasesAreSeparateAndOwnedByAnOrdinaryRole(t *testing.T) {
	first, second := pgtest.New(t), pgtest.New(t)
	first.Exec("create table mine as select 1 as id, null::text as note, '' as blank")
	first.Want("select * from mine where id = $1", "1 | NULL |", 1)
	second.WantError("table mine", "does not exist")
	second.Want("select rolsuper, rolcreaterole, to_regclass('river.river_job') from pg_roles where rolname = current_user", "f|f|river.river_job")
}
