package fetch_test

import (
	"fmt"
	"strings"
	"testing"
)

// alike returns members that differ in their ids and, from the fifth on, in more and more values.
func alike(count int) (records []string) {
	for id := 1; id <= count; id++ {
		records = append(records, fmt.Sprintf(`{"id":%d, "club":{"name":"100%% %%s"},"v":%s,"tags":[%d]}`,
			id, []string{`"A"`, `null`, `1.50`, `"\u53f0%1$s"`}[id/5%4], id/12))
	}
	return records
}

func TestPayloadsThatShareATemplateReadAsTheyCame(t *testing.T) {
	w := newWarehouse(t)
	records := append(alike(30), `{"id":31,"phone":"13800000000"}`)
	w.succeeds(w.load(members, list("2026-03-01 10:00", records...)))
	w.Want("select array_agg(payload::text order by record_key::int) = $1 from ods.member_profiles", "t", records)
	w.Want("select count(template_id), count(whole_payload) from ods._rows_member_profiles", "30 | 1")
	w.Want("select template from ods._templates_member_profiles", `{"id":%s, "club":{"name":"100%% %%s"},"v":%s,"tags":%s}`)

	// A late file makes the later fetch's version be written again, by the database.
	w.succeeds(w.load(members, list("2026-03-01 12:00", records...)))
	w.succeeds(w.load(members, list("2026-03-01 11:00", append(records[1:], `{"id":1}`)...)))
	w.Want("select array_agg(payload::text order by observed_at) = $1 from ods.member_profiles where record_key = '1'", "t", []string{records[0], `{"id":1}`, records[0]})
	w.Want("select estimated_rows is not null, bytes > 0, task_code from etl.catalog where table_name ~ 'member_profiles$'", "t | t | ODS_MEMBER")
}

func TestAFaultAmongLikeRecordsIsFoundWhereItIs(t *testing.T) {
	w := newWarehouse(t)
	good := list("2026-03-01 10:00", alike(2000)...)
	at := strings.Index(good, `"id":1900,`) + len(`"id":`)
	w.ends(w.load(members, good[:at]+"0"+good[at:]), "failed", fmt.Sprint("not valid JSON at byte ", at+1))
	w.ends(w.load(members, good[:len(good)-2]+",1]}"), "failed", fmt.Sprint("expected an object before byte ", len(good)))
	w.ends(w.load(members, good+"7"), "failed", fmt.Sprint("at byte ", len(good)+1))
	w.Want("select count(*) from ods.member_profiles", "0")
}

func TestARepeatedFetchStillMendsWhatWasWrittenSinceTheLast(t *testing.T) {
	w := newWarehouse(t)
	records, keys := ids(1, 3)
	hour := 10
	again := func() {
		t.Helper()
		hour++
		w.succeeds(w.load(members, list(fmt.Sprintf("2026-03-01 %d:00", hour), records...)))
		w.wantLive("member_profiles", keys)
	}
	again()
	for _, edit := range []string{
		"delete from ods.member_profiles where record_key = '2'",
		"update ods.member_profiles set is_delete = true, content_hash = null where record_key = '1'",
		"insert into ods.member_profiles (site_id, record_key, observed_at, payload) values (1, '9', '2026-03-01 10:00+08', '{}')",
		"truncate ods._rows_member_profiles",
	} {
		w.Exec(edit)
		again()
	}

	// The first of two equal fetches may not delete, and the second does.
	records, keys = ids(1, 2)
	w.succeeds(w.load(members, list("2026-03-01 15:30", records...), "run.snapshot_missing_delete", "false"))
	w.wantLive("member_profiles", "1 2 3")
	again()
}

func TestAFileFromTheFutureIsRefused(t *testing.T) {
	w := newWarehouse(t)
	w.ends(w.load(members, list("2206-03-01 10:00", member(1, "A"))), "failed", "it is dated 2206-03-01")
	w.Want("select count(*) from ods.member_profiles", "0")
}
