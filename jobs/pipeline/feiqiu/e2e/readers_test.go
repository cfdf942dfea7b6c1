package e2e

import (
	"fmt"
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

func TestReadersTypeOrRefuse(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(`create function try(call text, value text) returns text language plpgsql
		set timezone = 'America/Los_Angeles' set datestyle = 'ISO, DMY' as $$
		declare result text;
		begin
			execute format('select (%s)::text', call) into result using value;
			return result;
		exception when data_exception then
			return 'refused';
		end $$`)

	// Each case is the result, then the spellings that must give it.
	for call, cases := range map[string][][]string{
		"etl.read_money($1)": {
			{"0", "", "0", "0.00", "-0.0", "1e-9999"},
			{"12.5", "12.50", " 12.5 ", "1.25e1"},
			{"-999999999999.995", "-999999999999.995"},
			{"refused", "NaN", "nan", "Infinity", "-inf", "1e12", "-1e300", "1e999999", "12,50", "¥12", "true", "[1]"},
		},
		"etl.read_decimal($1)": {{"NULL", ""}, {"0", "0.0"}, {"refused", "NaN"}},
		"etl.read_bigint($1)": {
			{"NULL", ""},
			{"12", "12", "12.0", "12.000", "1.2e1"},
			{"9007199254740993", "9007199254740993", "9007199254740993.0"},
			{"refused", "12.5", "NaN", "1.0e30", "99999999999999999999", "x", "."},
		},
		"etl.read_count($1)": {{"0", "", "0", "-0"}, {"60", "60.0"}, {"refused", "-1", "0.5"}},
		"etl.read_id($1)":    {{"NULL", "", "0", "-1", "0.0"}, {"7", "7"}, {"refused", "A7"}},
		"etl.read_flag($1)":  {{"true", "1", "true", "1.0"}, {"false", "", "0", "2", "false"}, {"refused", "maybe"}},
		"etl.read_text($1)":  {{"NULL", ""}, {"0", "0"}, {"'; --", "'; --"}},
		"etl.read_time($1, 'Asia/Shanghai') at time zone 'UTC'": {
			{"NULL", "", "0001-01-01 00:00:00", "0001-01-01T00:00:00Z", "0000-00-00 00:00:00"},
			{"2026-03-02 00:15:00", "2026-03-02 08:15:00", "2026-03-02T08:15:00", "2026/3/2 8:15", "2026-03-02 08:15:00.000",
				"2026-03-02T00:15:00Z", "2026-03-02 09:15:00+09:00", "2026-03-01 16:15:00 -0800", "2026-03-02 01:15+01", "1772410500"},
			{"refused", "now", "today", "infinity", "epoch", "02/03/2026 08:15:00", "26-03-02 08:15:00", "2026-02-30 08:15:00",
				"9999-12-31 00:00:00", "0202-03-02 08:15:00", "2026-03-02 08:15:00 PST", "177241"},
		},
	} {
		for _, c := range cases {
			for _, spelling := range c[1:] {
				if got := db.Rows("select try($1, $2)", call, spelling); got != c[0] {
					t.Errorf("%s of %q is %s, want %s", call, spelling, got, c[0])
				}
			}
		}
		db.Want("select try($1, null)", "NULL", call)

		// A reader that is not inlined costs a function call for every value.
		plan := db.Rows(fmt.Sprintf("explain verbose select %s from pg_description", strings.ReplaceAll(call, "$1", "description")))
		if strings.Contains(plan, "etl.read_") {
			t.Errorf("%s is not inlined:\n%s", call, plan)
		}
	}
}
