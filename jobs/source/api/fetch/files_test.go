package fetch_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"strata/jobs/source/api/fetch"
)

const coveredDays = `select to_char(lower(r) at time zone 'Asia/Shanghai', 'MM-DD HH24:MI'), to_char(upper(r) at time zone 'Asia/Shanghai', 'MM-DD HH24:MI')
	from unnest(etl.covered($1, $2)) r`

func TestEveryShapeOfFileGivesTheSameRows(t *testing.T) {
	w := newWarehouse(t)
	one, two := `{"id":1,"create_time":"2026-03-01 09:00:00","name":"台","amount":1.50}`, fee(2, "03-03 07:00:00")
	whole := march("2026-04-01 10:00", 1, 3, one, two)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(whole)
	for name, text := range map[string]string{
		"a recording":           whole,
		"a byte-order mark":     "\ufeff" + whole,
		"UTF-16":                utf16,
		"indented, with CRLF":   strings.NewReplacer(",", ",\r\n\t", "{", "{\r\n ").Replace(whole),
		"the header last":       `{"pages":[{"response":` + reply(2, one, two) + `}],"dumped_at":"2026-04-01T02:00:00Z"}`,
		"one reply":             reply(2, one, two),
		"an array of replies":   "[" + reply(2, one) + "," + reply(2, two) + "]",
		"an array of records":   "[" + one + "," + two + "]",
		"the named list":        `{"CODE":"200","Data":{"other":[1],"list":[],"sitetableusedetailslist":[` + one + "," + two + `]}}`,
		"the only array":        `{"code":0,"data":{"rows":[` + one + "," + two + `]}}`,
		"other order, spelling": `[{"amount":1.5,"name":"\u53f0","create_time":"2026-03-01 09:00:00","id":1},` + two + "]",
	} {
		t.Log(name)
		w.useSite(w.site + 1)
		w.succeeds(w.load("20260401_100000_台费流水.json", text))
		w.Want("select record_key, observed_at = '2026-04-01 10:00+08', record_time, payload ->> 'name' from ods.table_fee_transactions where site_id = $1 order by 1",
			"1|t|2026-03-01 09:00:00|台\n2|t|2026-03-03 07:00:00|NULL", w.site)
		w.Want(coveredDays, "03-01 08:00|03-03 08:00", "ODS_TABLE_USE", w.site)
	}
	w.Want("select count(distinct content_hash) from ods.table_fee_transactions", "2")
}

func TestBareAndIncompleteFilesNeverDelete(t *testing.T) {
	w := newWarehouse(t)
	w.succeeds(w.load(members, list("2026-03-01 10:00", member(1, "A"), member(2, "A"), member(3, "A"))))

	bare := write(t, t.TempDir(), members, reply(1, member(1, "B")))
	at := time.Date(2026, 3, 1, 11, 0, 0, 0, shanghai)
	if err := os.Chtimes(bare, at, at); err != nil {
		t.Fatal(err)
	}
	w.succeeds(w.replay(bare))
	w.ends(w.load(members, recorded("2026-03-01 12:00", "", reply(3, member(1, "C")))), "succeeded", "1 distinct records came of a reported total of 3")
	w.ends(w.load(members, recorded("2026-03-01 13:00", "", reply(3, member(1, "C")), reply(2, member(3, "A")))), "succeeded", "total changed")
	w.Want(memberHistory, "1|10|A|f\n1|11|B|f\n1|12|C|f\n2|10|A|f\n3|10|A|f", w.site)
}

func TestCoverageEndsAtTheObservation(t *testing.T) {
	w := newWarehouse(t)
	w.succeeds(w.load(fees, march("2026-03-04 11:00", 3, 9)))
	w.succeeds(w.load(fees, march("2026-03-05 11:00", 1, 2)))
	w.succeeds(w.load(fees, march("2026-03-06 11:00", 1, 2)))
	w.Want(coveredDays, "03-01 08:00|03-02 08:00\n03-03 08:00|03-04 11:00", "ODS_TABLE_USE", w.site)
	w.Want(`select day, is_covered, confirmed_at at time zone 'Asia/Shanghai' from etl.freshness where task_code = 'ODS_TABLE_USE' order by day limit 5`, `
		2026-03-01 | t | 2026-03-06 11:00:00
		2026-03-02 | f | NULL
		2026-03-03 | t | 2026-03-04 11:00:00
		2026-03-04 | f | 2026-03-04 11:00:00
		2026-03-05 | f | NULL`)
}

func TestTreesWrappersReportsAndReceipts(t *testing.T) {
	w := newWarehouse(t)
	w.succeeds(w.load("stock_goods_category_tree.json",
		list("2026-03-01 10:00", `{"id":1,"categoryBoxes":[{"id":2,"categoryBoxes":[{"id":3,"categoryBoxes":null}]},{"id":4}]}`)))
	w.succeeds(w.load("stock_goods_category_tree.json", list("2026-03-01 11:00", `{"id":1,"categoryBoxes":[{"id":4}]}`)))
	w.wantLive("stock_goods_category_tree", "1 4")

	w.Exec("update meta.etl_endpoint set picked_fields = '{payamount,membername,absent,tags}' where entity = 'settlement_records'")
	w.succeeds(w.load("settlement_records.json", `[
		{"siteProfile":{"id":1,"shop_name":"S"},"settleList":{"id":"7","siteId":1,"PayAmount":12.50,"memberName":null,"tags":[1]}},
		{"id":8.0,"payAmount":"3","memberName":"a\"b"}]`))
	w.Want("select record_key, fields, payload -> 'settleList' ->> 'id' from ods.settlement_records order by 1",
		`7|{12.50,"",NULL,[1]}|7`+"\n"+`8|{3,"a\"b",NULL,NULL}|8.0`)
	w.Want("select record_key, payload ->> 'shop_name' from ods.site_profiles", "1|S")

	day := `"startTime":"2026-03-02 08:00:00","endTime":"2026-03-03 08:00:00"`
	w.succeeds(w.load("goods_stock_summary.json", recorded("2026-04-01 10:00", day, reply(1, `{"siteGoodsId":5}`))))
	w.Want("select record_key, record_time from ods.goods_stock_summary", "5/2026-03-02|2026-03-02 08:00:00")
	w.ends(w.load("goods_stock_summary.json", march("2026-04-01 10:00", 1, 9)), "failed", "one day a file")

	w.succeeds(w.load("20260301_100000_小票详情.json", `[
		{"orderSettleId":7,"data":{"data":{"orderSettleId":7,"actualPayment":1}}},
		{"orderSettleId":8,"data":{"data":{"actualPayment":2}}},
		{"orderSettleId":9,"code":1400,"msg":"busy\u0000","data":null}]`))
	w.Want("select record_key, payload ->> 'actualPayment' from ods.settlement_ticket_details order by 1", "7|1\n8|2")
	w.Want("select record_key, reason from etl.rejects", "9|the API answered with code 1400: busy\ufffd")
	w.Want("select count(*) from meta.etl_mark where task_code = 'ODS_SETTLEMENT_TICKET'", "0")
}

func TestABadFileIsNamedAndLoadsNothing(t *testing.T) {
	w := newWarehouse(t)
	good := list("2026-03-01 10:00", member(1, "A"), member(2, "B"))
	for text, cause := range map[string]string{
		"":                  "empty",
		good[:len(good)-12]: "not valid JSON",
		"<html>":            "not valid JSON",
		good + good:         "more follows",
		`[{"id":1,"v":"` + "\xcc\xa8\xc7\xf2" + `"}]`:       "UTF-8",
		`{"code":500,"msg":"busy"}`:                         "code 500: busy",
		`{"data":{"total":2,"a":[],"b":[]}}`:                "data.total, data.a, data.b",
		strings.Replace(good, "2026-03-01T", "1 March ", 1): "dumped_at",
	} {
		w.ends(w.load(members, text), "failed", members, cause)
	}
	w.Want("select count(*) from ods.member_profiles", "0")

	folder := t.TempDir()
	write(t, folder, "a/"+members, "{")
	write(t, folder, "b/"+members, good)
	w.ends(w.replay(folder), "failed", filepath.Join("a", members))
	w.wantLive("member_profiles", "1 2")
}

func TestFilesLargerThanTheSpoolsMemory(t *testing.T) {
	w := newWarehouse(t)
	file := func(at, changed string) string {
		var records []string
		for id := 1; id <= 900; id++ {
			records = append(records, member(id, strings.Repeat(fmt.Sprint(id%10), 10_000)))
		}
		return list(at, append(records, member(450, changed))...)
	}
	for _, mark := range []string{"", "\ufeff"} {
		w.useSite(w.site + 1)
		w.succeeds(w.load(members, mark+file("2026-03-01 10:00", "A")))
		w.succeeds(w.load(members, mark+file("2026-03-01 11:00", "B")))
		w.Want(`select count(*), count(*) filter (where payload ->> 'v' = repeat(right(record_key, 1), 10000))
			from ods.member_profiles where site_id = $1`, "901|899", w.site)
	}
}

func TestScanOrdersFilesAndFindsTheirSites(t *testing.T) {
	w := newWarehouse(t)
	root := t.TempDir()
	write(t, root, "a/"+members, recorded("2026-03-02 10:00", `"siteId":5`))
	write(t, root, "a/deep/20260301_100000_会员档案.json", "[]")
	write(t, root, "b/copy (1).JSON", `{"task_code":"ODS_STORE_GOODS",`+recorded("2026-03-01 12:00", `"siteId":["6"]`)[1:])
	write(t, root, "b/notes.json", "{}")
	write(t, root, "b/notes.txt", "")
	scan := func(site *int64) string {
		found, err := fetch.Scan(t.Context(), w.Pool, "feiqiu", root, site)
		text := fmt.Sprint(found.Unknown, found.Foreign, err)
		for _, input := range found.Inputs {
			text += fmt.Sprint(" ", input.Task, "@", input.SiteID)
		}
		return strings.ReplaceAll(text, root+"/", "")
	}
	want(t, "all sites", scan(nil), "[b/notes.json] [] <nil> ODS_MEMBER@5 ODS_STORE_GOODS@6 ODS_MEMBER@5")
	want(t, "one site", scan(new(int64(5))), "[b/notes.json] [b/copy (1).JSON] <nil> ODS_MEMBER@5 ODS_MEMBER@5")

	want(t, "another's bare file", scan(new(int64(6))), "[b/notes.json] [a/deep/20260301_100000_会员档案.json a/member_profiles.json] <nil> ODS_STORE_GOODS@6")
	write(t, root, fees, "[]")
	if text := scan(nil); !strings.Contains(text, fees+" does not say which site") {
		t.Errorf("a bare file between two sites: %s", text)
	}
}
