package main

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

func TestInputPastALimitIsRefused(t *testing.T) {
	d := newDesk(t, pgtest.New)
	d.Exec("select etl.add_site(7, 'feiqiu'); update meta.etl_setting set value = 50 where name = 'max_windows_per_task'")
	nested := func(depth int) string {
		return `{"id":1,"a":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "}"
	}
	fetch := func(status int, want, start string, isEndless bool) {
		t.Helper()
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, err := fmt.Fprint(w, start)
			for more := bytes.Repeat([]byte(" "), 1<<20); isEndless && err == nil; {
				_, err = w.Write(more)
			}
		}))
		defer server.Close()
		d.run(status, want, strings.Fields("run --tasks ODS_MEMBER --api-token any --api-base "+server.URL)...)
	}
	const page = `{"code":0,"data":{"total":%d,"list":[%s]}}`
	fetch(1, "is over 64 MB", "{", true)
	fetch(1, "has over 20000 pages", fmt.Sprintf(page, 20_001, `{"id":1}`), false)
	fetch(1, "over 100 deep", fmt.Sprintf(page, 1, nested(101)), false)
	d.run(1, "max_windows_per_task", strings.Fields(
		"run --tasks ODS_REFUND --window-start 2020-01-01 --window-end 2026-01-01 --api-token any --api-base http://127.0.0.1:1")...)

	// large pads a file without writing to the disk.
	large := func(name, start string) string {
		path := d.file(name, start)
		if err := os.Truncate(path, 1<<30); err != nil {
			t.Fatal(err)
		}
		return path
	}
	const header, row = "biz_date,member_id,amount,assistant_id\n", "2026-03-01,1,1,1\n"
	d.run(1, "the row after row 5001 is over 16 MB", "import", "ledger", "--store-id", "7", large("a.csv", header+strings.Repeat(row, 5000)+`"`))
	d.run(1, "must be under 64 MB", "import", "ledger", "--store-id", "7", large("a.xlsx", "PK\x03\x04"))
	d.run(1, "over 100000 rows", "import", "ledger", "--store-id", "7", d.file("b.csv", header+strings.Repeat("x\n", 100_001)))
	d.run(1, "member_profiles.json: the value after byte 1 is over 64 MB", "run", "--store-id", "7", "--ingest-source", d.file("member_profiles.json", `[{"id":"`+strings.Repeat("x", 65<<20)))
	d.Want("select count(*) from ods.member_profiles", "0")

	fetch(0, "succeeded", fmt.Sprintf(page, 1, nested(100)), false)
	d.Want("select count(*) from ods.member_profiles", "1")
}
