package fetch_test

import (
	"strings"
	"testing"
	"time"

	"strata/jobs/source/api/feed"
)

func TestGoAndSQLReadTimesAlike(t *testing.T) {
	w := newWarehouse(t)
	w.Exec(`
		create function read(text, text) returns text language plpgsql as $$
		begin
			return coalesce(to_char(etl.read_time($1, $2) at time zone 'UTC', 'YYYY-MM-DD HH24:MI:SS.US'), 'none');
		exception when data_exception then
			return 'none';
		end $$`)
	const zoneName = "America/New_York"
	zone, err := time.LoadLocation(zoneName)
	want(t, "the zone", err, nil)
	for moment, spellings := range map[string]string{
		"2026-03-01 10:00:00.000000": "2026-03-01T10:00Z|2026-03-01T10Z|2026-03-01t10:00:00z|2026-03-01T05:00|2026-03-01 05:00:00|" +
			"2026-03-01T18:00+08:00|2026-03-01T18:00:00+08|2026-03-01 18:00:00+0800|2026-03-01 06:30:00 -03:30|2026/3/1 5:00|" +
			"20260301T100000Z|20260301T1800+0800|20260301050000|202603010500|2026-W09-7T10:00Z|2026W097T10Z|2026-060T10:00Z|" +
			"2026-03-01 10:00:00 UTC|2026-03-01T11:00+01:00[Europe/Paris]|2026-03-01T09:59:60Z|2026-03-01T10:00:00Z| 1772359200 |" +
			"1772359200|1772359200000|1772359200000000|1772359200000000000|1.7723592e9|2026-03-01T18:00:00+08:00",
		"2026-03-01 10:00:00.500000": "1772359200.5|1772359200500|2026-03-01T10:00:00,5Z|2026-03-01T10:00:00.500Z|2026-03-01 05:00:00.5",
		"2026-03-01 10:30:00.000000": "2026-03-01T10.5Z|2026-03-01T10:30,0Z",
		"2026-03-01 23:59:59.999999": "2026-03-01T23:59:59.9999999Z",
		"2026-03-01 05:00:00.000000": "2026-03-01|20260301|2026-W09-7|2026060|2026-02-28T24:00|2026-02-28 24:00:00",
		"1999-01-01 00:00:00.000000": "915148800|915148800000",
		"1960-01-01 00:00:00.000000": "-315619200",
		"2026-03-08 07:30:00.000000": "2026-03-08 02:30:00|2026-03-08T02:30", // The clocks skip it.
		"2026-11-01 06:30:00.000000": "2026-11-01 01:30:00|2026-11-01T01:30", // They show it twice.
		"none": "|0|0001-01-01T00:00:00Z|0000-00-00|now|12345|01/03/2026|2026-02-30|2026-02-30T10:00:00Z|2026-13-01|2026-03-01T25:00|" +
			"2026-03-01T10:61|2026-03-01T10:00+25:00|2025-W53-1|2026-366|9999-12-31 00:00:00|1899-12-31|9999999999|1e99|2026-03",
	} {
		for spelling := range strings.SplitSeq(spellings, "|") {
			inGo := "none"
			if at := feed.ParseTime(spelling, zone); !at.IsZero() {
				inGo = at.UTC().Format("2006-01-02 15:04:05.000000")
			}
			want(t, spelling+" in Go", inGo, moment)
			want(t, spelling+" in SQL", w.Rows("select read($1, $2)", spelling, zoneName), moment)
		}
	}
}
