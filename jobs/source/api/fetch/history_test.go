package fetch_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	members = "member_profiles.json"
	fees    = "table_fee_transactions.json"

	memberHistory = `select record_key, to_char(observed_at at time zone 'Asia/Shanghai', 'HH24'), coalesce(payload ->> 'v', '-'), is_delete
		from ods.member_profiles where site_id = $1 order by record_key, observed_at, seq`
)

func member(id int, value string) string { return fmt.Sprintf(`{"id":%d,"v":%q}`, id, value) }

func TestVersions(t *testing.T) {
	w := newWarehouse(t)
	type landing struct {
		hour    int
		records []string
	}
	a, b, c, other := member(1, "A"), member(1, "B"), member(1, "C"), member(2, "X")
	for name, test := range map[string]struct {
		landings []landing
		want     string
	}{
		"A, B, A is three versions": {
			[]landing{{10, []string{a}}, {11, []string{b}}, {12, []string{a}}, {13, []string{a}}}, "1|10|A|f\n1|11|B|f\n1|12|A|f",
		},
		"a key twice in one fetch": {
			[]landing{{10, []string{a, b}}, {11, []string{b}}}, "1|10|B|f",
		},
		"deleted once, then live again": {
			[]landing{{10, []string{a, other}}, {11, []string{other}}, {12, []string{other}}, {13, []string{a, other}}},
			"1|10|A|f\n1|11|-|t\n1|13|A|f\n2|10|X|f",
		},
		"B lands after A and C": {
			[]landing{{10, []string{a}}, {12, []string{c}}, {11, []string{b}}}, "1|10|A|f\n1|11|B|f\n1|12|C|f",
		},
		"B lands after A and A": {
			[]landing{{10, []string{a}}, {12, []string{a}}, {11, []string{b}}}, "1|10|A|f\n1|11|B|f\n1|12|A|f",
		},
		"an empty list deletes nothing": {
			[]landing{{10, []string{a}}, {11, nil}}, "1|10|A|f",
		},
		"is_delete keeps its payload": {
			[]landing{{10, []string{a}}, {11, []string{`{"id":1,"v":"A","IS_DELETE":"1"}`}}, {12, []string{other}}}, "1|10|A|f\n1|11|A|t\n2|12|X|f",
		},
		"ids beyond a float's precision": {
			[]landing{{10, []string{member(9007199254740992, "A"), member(9007199254740993, "A")}}},
			"9007199254740992|10|A|f\n9007199254740993|10|A|f",
		},
	} {
		t.Log(name)
		w.useSite(w.site + 1)
		for _, l := range test.landings {
			w.succeeds(w.load(members, list(fmt.Sprintf("2026-03-01 %d:00", l.hour), l.records...)))
		}
		w.Want(memberHistory, test.want, w.site)
	}
}

func TestWindowDeletesOnlyWhereItWasSureToLook(t *testing.T) {
	w := newWarehouse(t)
	w.Exec(`do $$ begin execute format(
		'alter database %1$I set timezone = ''America/Los_Angeles''; alter database %1$I set datestyle = ''SQL, DMY''', current_database()); end $$`)
	w.Pool.Reset()
	all := []string{
		fee(1, "03-02 07:59:59"), fee(2, "03-02 08:00:00"), fee(3, "03-02 12:00:00"), fee(4, "03-03 12:00:00"),
		fee(5, "03-04 07:59:59"), fee(6, "03-04 08:00:00"),
	}
	for _, test := range []struct {
		returned, settings []string
		live               string
	}{
		{[]string{fee(7, "03-02 06:30:00")}, nil, "1 6 7"},
		{all[2:3], nil, "1 2 3 6"},
		{all[2:3], []string{"run.snapshot_protect_early_cutoff", "false"}, "1 3 6"},
		{all[2:3], []string{"run.snapshot_missing_delete", "false"}, "1 2 3 4 5 6"},
		{nil, nil, "1 2 3 4 5 6"},
		{nil, []string{"run.snapshot_allow_empty_delete", "true"}, "1 6"},
		{[]string{all[1], `{"create_time":"2026-03-02 12:00:00"}`}, nil, "1 2 3 4 5 6"},
	} {
		w.useSite(w.site + 1)
		w.succeeds(w.load(fees, march("2026-04-01 10:00", 1, 9, all...)))
		w.succeeds(w.load(fees, march("2026-04-01 11:00", 2, 4, test.returned...), test.settings...))
		w.wantLive("table_fee_transactions", test.live)
	}
}

func TestLateNewsOfAMoveUndoesADeletion(t *testing.T) {
	w := newWarehouse(t)
	stays := fee(1, "03-01 09:00:00")
	w.succeeds(w.load(fees, march("2026-04-01 10:00", 1, 2, stays, fee(2, "03-01 12:00:00"))))
	w.succeeds(w.load(fees, march("2026-04-01 12:00", 1, 2, stays)))
	w.wantLive("table_fee_transactions", "1")

	w.Exec("delete from meta.etl_mark")
	w.succeeds(w.load(fees, march("2026-04-01 11:00", 5, 6, fee(2, "03-05 12:00:00"))))
	w.wantLive("table_fee_transactions", "1 2")
	w.Want("select distinct keys from meta.etl_mark where keys is not null", "{2}")
}

func TestMassDeletionNeedsConfirming(t *testing.T) {
	w := newWarehouse(t)
	all, allKeys := ids(1, 42)
	w.succeeds(w.load(members, list("2026-03-01 10:00", all...)))

	few, fewKeys := ids(1, 20)
	w.ends(w.load(members, list("2026-03-01 11:00", few...)), "failed", "22 of the 42", "run.snapshot_allow_mass_delete=true")
	w.wantLive("member_profiles", allKeys)
	w.succeeds(w.load(members, list("2026-03-01 11:00", few...), "run.snapshot_allow_mass_delete", "true"))
	w.wantLive("member_profiles", fewKeys)

	w.useSite(2) // Exactly half may go.
	half, halfKeys := ids(1, 21)
	w.succeeds(w.load(members, list("2026-03-01 10:00", all...)))
	w.succeeds(w.load(members, list("2026-03-01 11:00", half...)))
	w.wantLive("member_profiles", halfKeys)

	w.useSite(3) // The guard also holds when the longer list lands late.
	w.succeeds(w.load(members, list("2026-03-01 11:00", few...)))
	w.ends(w.load(members, list("2026-03-01 10:00", all...)), "failed", "22 of the 42")
	w.wantLive("member_profiles", allKeys)
	w.succeeds(w.load(members, list("2026-03-01 11:00", few...), "run.snapshot_allow_mass_delete", "true"))
	w.wantLive("member_profiles", fewKeys)
}

func TestReplayChangesNothingUnlessForced(t *testing.T) {
	w := newWarehouse(t)
	const sizes = "select (select count(*) from ods.member_profiles), (select count(*) from meta.etl_fetch), " +
		"(select count(*) from meta.etl_key_list), (select count(*) from etl.rejects), exists (select from meta.etl_mark)"
	file := list("2026-03-01 10:00", member(1, "A"), `{"v":"no key"}`, `{"id":0}`)
	for range 3 {
		w.Exec("delete from meta.etl_mark")
		want(t, "rejected", w.load(members, file).Tasks[0].Rejected, 2)
	}
	w.Want(sizes, "1|1|1|2|f")
	w.succeeds(w.load(members, strings.Replace(file, "T10", "T11", 1)))
	w.Want(sizes, "1|2|1|2|f")
	w.succeeds(w.load(members, file, "run.force_full_update", "true"))
	w.Want(sizes, "2|2|1|2|t")
}

func TestCharactersThatPostgresRefusesAreRepaired(t *testing.T) {
	w := newWarehouse(t)
	records, _ := ids(4, 100)
	records = append(records, `{"id":1,"nickname":"a\u0000b"}`, `{"id":2,"nickname":"\ud83d!"}`, `{"id":3,"nickname":"\ud83d\ude00\\u0000"}`)
	w.succeeds(w.load(members, list("2026-03-01 10:00", records...)))
	w.Want("select count(*), string_agg(payload::jsonb ->> 'nickname', ' ' order by record_key) from ods.member_profiles",
		"100|a\ufffdb \ufffd! 😀\\u0000")
	w.Want("select record_key, field, value, repaired from etl.rejects order by 1", `1|nickname|"a\u0000b"|t`+"\n"+`2|nickname|"\ud83d!"|t`)
}

func TestWrongNamesAndWrongStoresFailLoudly(t *testing.T) {
	w := newWarehouse(t)
	var renamed, timeless []string
	for id := range 20 {
		renamed = append(renamed, fmt.Sprintf(`{"memberId":%d,"nickname":"x"}`, id+1))
		timeless = append(timeless, fmt.Sprintf(`{"id":%d,"createdAt":"2026-03-01 12:00:00"}`, id+1))
	}
	w.ends(w.load(members, list("2026-03-01 10:00", renamed...)), "failed", `"id"`, "memberId, nickname", "key_field")
	w.ends(w.load(fees, march("2026-04-01 10:00", 1, 2, timeless...)), "failed", `"create_time"`, "createdAt, id")
	w.ends(w.load("settlement_records.json", `[{"settleList":{"id":5,"siteId":77}}]`), "failed", "siteId 77", "site 1")
	w.Want("select count(*) from meta.etl_fetch", "0")

	w.Exec("update meta.etl_endpoint set key_field = 'MEMBERID' where entity = 'member_profiles'")
	want(t, "loaded", w.load(members, list("2026-03-01 10:00", renamed...)).Tasks[0].Loaded, 20)
}

func TestDayTasksThatReadODSAreMarkedForOldAndNewDays(t *testing.T) {
	w := newWarehouse(t)
	w.Exec(`create procedure dws.count_fees(p_site_id bigint, p_from date, p_to date) language sql as 'select 1';
		select etl.register_task('FEE_COUNT', 'feiqiu', 'DWS', 'dws.count_fees', depends_on => '{ODS_TABLE_USE}')`)
	w.succeeds(w.load(fees, march("2026-04-01 10:00", 1, 9, fee(1, "03-02 07:59:59"), fee(2, "03-03 12:00:00"))))
	w.Exec("delete from meta.etl_mark")
	w.succeeds(w.load(fees, march("2026-04-01 11:00", 1, 9, fee(1, "03-05 08:00:00"), fee(2, "03-03 12:00:00"))))
	w.Want("select window_start at time zone 'Asia/Shanghai', window_end - window_start from etl.stale where task_code = 'FEE_COUNT' order by 1",
		"2026-03-01 08:00:00|1 day\n2026-03-05 08:00:00|1 day")
}
