package sqltest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"strata/sql/pg/pgtest"
	"strata/sql/pg/script"
	"strata/sql/sqltest"
)

func prepared(t *testing.T, db *pgtest.DB) *pgtest.DB {
	t.Helper()
	if err := sqltest.Prepare(t.Context(), db.Pool); err != nil {
		t.Fatal(err)
	}
	return db
}

func TestShipped(t *testing.T) {
	t.Parallel()
	db := prepared(t, pgtest.New(t))
	tests, err := sqltest.Shipped(nil)
	if err != nil || len(tests) == 0 {
		t.Fatalf("found %d tests: %v", len(tests), err)
	}
	for _, test := range tests {
		t.Run(strings.TrimSuffix(test.Path, ".sql"), func(t *testing.T) {
			if err := test.Run(t.Context(), db.Pool); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestFailuresNameTheLineAndTheDifference(t *testing.T) {
	t.Parallel()
	db := prepared(t, pgtest.Engine(t))
	fixture := script.File{Path: "t/_rows.sql", Body: `
		create table fruit (name text not null, kilos numeric(6, 2), picked date not null);
		select test.given('fruit', $$
			name  | kilos
			apple | 1.5
			pear  |$$);`}
	for body, want := range map[string]string{
		"\nselect test.expect('fruit', 'name | kilos\napple | 2\npear | NULL');": "t/a.sql:2: the rows differ (- expected, + found)\n" +
			"  name  | kilos\n+ apple | 1.50\n- apple | 2",
		"select test.expect('fruit', 'name\napple\npear\npear')":            "- pear",
		"select test.expect('fruit', 'name')":                               "+ apple\n+ pear",
		"select test.expect('fruit', 'kilos\n1.501\nnull')":                 "- 1.501",
		"select test.expect('fruit', 'weight\n1')":                          `column "weight" does not exist`,
		"select test.expect('fruit', 'name\napple | 1')":                    "the header has 1 columns, but this row has 2: apple | 1",
		"select test.expect('fruit', '')":                                   "need a header",
		"select test.expect('fruit', null)":                                 "need a header",
		"select test.expect_same('fruit', 'select ''apple'' as name')":      "+ pear",
		"select test.expect_none('select generate_series(1, 45) as n')":     "+ 40\nand 5 more",
		"select test.expect_none('select from fruit')":                      "+ true\n+ true",
		"select test.expect_none('select from fruit where false')":          "<nil>",
		"select test.expect_none('select name as r, 1 as q from fruit')":    "+ apple | 1",
		"select test.expect_error('select 1', 'zero')":                      "the statement succeeded",
		"select test.expect_error('select 1 / 0', 'overflow')":              `found "division by zero"`,
		"select 1;\nselect name,\n  colour\nfrom fruit":                     `t/a.sql:3: column "colour" does not exist`,
		"select 1;\ncommit;":                                                "t/a.sql:2: a test runs in one transaction",
		"-- to do":                                                          "no statement",
		"begin; select test.expect('fruit', 'name\npear\napple'); rollback": "<nil>",
	} {
		tests := sqltest.Collect([]script.File{fixture, {Path: "t/a.sql", Body: body}, {Path: "u/_other.sql", Body: "nonsense"}})
		if got := fmt.Sprint(tests[0].Run(t.Context(), db.Pool)); !strings.Contains(got, want) {
			t.Errorf("%s\ngot:  %s\nwant: %s", body, got, want)
		}
	}
	db.Want("select to_regclass('fruit')", "NULL")
}

// The wrapper has no handler, so any use of the foreign table itself fails.
func TestGivenRowsStandInForAForeignTable(t *testing.T) {
	t.Parallel()
	db := prepared(t, pgtest.Engine(t))
	admin, err := pgx.Connect(t.Context(), db.AdminURL)
	if err != nil {
		t.Fatal(err)
	}
	defer admin.Close(t.Context())
	_, err = admin.Exec(t.Context(), `create foreign data wrapper nothing; create server far foreign data wrapper nothing;
		grant usage on foreign server far to public`)
	if err != nil {
		t.Fatal(err)
	}
	db.Exec(`create foreign table rate (share numeric) server far; create view rates as table rate;
		select etl.register_model('mart.best', 'select max(share) as share from rates')`)

	test := sqltest.Collect([]script.File{{Path: "t/a.sql", Body: `
		select test.given('rate', e'share\n1\n3');
		call etl.run_stale();
		select test.expect('mart.best', e'share\n3');`}})[0]
	if err := test.Run(t.Context(), db.Pool); err != nil {
		t.Error(err)
	}
	db.Want("select relkind::text from pg_class where oid = 'rate'::regclass", "f")
}
