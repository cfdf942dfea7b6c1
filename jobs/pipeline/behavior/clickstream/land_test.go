package clickstream_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/behavior/clickstream"
)

// clean has the last second of 25 November in Shanghai, and the first of the 26th.
const clean = "9007199254740993,11,5,pv,1511625599\n2,12,6,cart,1511625600\n3,13,7,fav,1511625601\n4,14,8,buy,1511625602\n"

const cleanRows = `
	9007199254740993 | 11 | 5 | pv   | 1511625599 | 2017-11-25
	2                | 12 | 6 | cart | 1511625600 | 2017-11-26
	3                | 13 | 7 | fav  | 1511625601 | 2017-11-26
	4                | 14 | 8 | buy  | 1511625602 | 2017-11-26`

const header = "user_id,item_id,category_id,behavior_type,ts\n"

func TestAFileLandsAlikeHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace(",", "\t"))
	lines := strings.SplitAfter(clean, "\n")
	reordered := "Timestamp,note,UserID,Behavior Type,item_id,category_id\n"
	for _, line := range lines[:4] {
		c := strings.Split(strings.TrimSpace(line), ",")
		reordered += strings.Join([]string{c[4], `"a, b"`, c[0], c[3], c[1], c[2]}, ",") + "\n"
	}
	for name, content := range map[string]string{
		"clean":           clean,
		"header":          header + clean,
		"unknown header":  "用户,商品,类目,行为,时间\n" + clean,
		"title":           "Events of November\n\n" + header + clean,
		"joined":          header + lines[0] + "\ufeff" + header + strings.Join(lines[1:], ""),
		"reordered":       reordered,
		"inch mark":       strings.ReplaceAll(reordered, `"a, b"`, `27" matt`),
		"crlf":            replace("\n", "\r\n"),
		"cr":              replace("\n", "\r"),
		"bom":             "\ufeff" + clean,
		"utf-16":          utf16,
		"quotes":          strings.TrimSuffix(`"`+replace(",", `","`, "\n", "\"\n\""), `"`),
		"blank lines":     "\n" + replace("\n", "\n \n,,,,\n"),
		"upper case":      strings.ToUpper(header + clean),
		"tabs":            replace(",", "\t"),
		"semicolons":      "sep=;\n" + replace(",", ";"),
		"spaces":          replace(",", " , ", "\n", ",\n"),
		"floats":          replace("\n", ".0\n"),
		"no last newline": strings.TrimSpace(clean),
		"gzip":            zipped(clean + "\n"),
	} {
		if err := s.land(name, content); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		s.Want(`select user_id, item_id, category_id, behavior_type, ts, dt from ods.ods_user_behavior_di
			join ods.ods_behavior_file using (file_id) where file_name = $1 order by ts`, cleanRows, name)
		s.Want("select file_name, size_bytes, sha256, rows_read, rows_rejected from ods.ods_behavior_file where file_name = $1",
			fmt.Sprintf("%s | %d | %x | 4 | 0", name, len(content), sha256.Sum256([]byte(content))), name)
	}
}

func TestBadLinesAreSetAsideWithTheirReasons(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	request := queue.Request{Tasks: onlyLand.Tasks, Start: "2017-11-25", End: "2017-11-27"}
	s.must(s.run(request, clickstream.File{Path: s.write("a.csv", "x,1,1,pv,1511625600\n"+clean+strings.Join([]string{
		"1,1,1,click,1511625600", "1,9223372036854775808,1,pv,1511625600", "1,1,1,pv,1511539199", "1,1,1,pv,1511539200", "1,1,1,pv,1511712000",
		"1,1,1,pv,1511625600,7", "1,1,\"1\x00\xff,pv,1511625600", "1,1,1,pv,1511625600000", "1,1,1,pv,15116",
	}, "\n"))}))
	s.Want("select record_key, field, value, left(reason, 32) from meta.etl_reject order by (payload ->> 'line')::int", `
		a.csv:1  | user_id       | x                   | user_id is not a whole number of
		a.csv:6  | behavior_type | click               | behavior_type is none of pv, car
		a.csv:7  | item_id       | 9223372036854775808 | item_id is not a whole number of
		a.csv:8  | ts            | 1511539199          | ts lies outside the window from
		a.csv:10 | ts            | 1511712000          | ts lies outside the window from
		a.csv:11 | NULL          | NULL                | the line does not have the colum
		a.csv:12 | NULL          | NULL                | the line does not have the colum
		a.csv:13 | ts            | 1511625600000       | ts is in milliseconds, not secon
		a.csv:14 | ts            | 15116               | the file ends in the middle of t`)
	s.Want("select fetched_count, loaded_count, error_count from etl.runs", "14 | 5 | 9")

	s.Exec("select ods.withdraw_behavior_file('a.csv')")
	s.Want("select count(*) from meta.etl_reject", "0")
}

func TestThousandsOfRejectsAreAllKept(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	lines := strings.Repeat(strings.Repeat("1,1,1,pv,1511625600\n", 24)+"1,1,1,?,1511625600\n", 5001)
	s.must(s.run(onlyLand, clickstream.File{Path: s.write("a.csv", lines)}))
	s.Want("select count(*), count(distinct record_key), max((payload ->> 'line')::int) from etl.rejects",
		"5001 | 5001 | 125025")
}

func TestAFileInAnotherFormatIsRefusedWhole(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	good, bad := func(n int) string { return strings.Repeat("1,1,1,pv,1511625600\n", n) }, func(n int) string { return strings.Repeat("1,1,1,?,1511625600\n", n) }
	var manyDays string
	for day := range 401 {
		manyDays += fmt.Sprintf("1,1,1,pv,%d\n", 1511625600+day*86400)
	}
	for content, cause := range map[string]string{
		"1,1,1,pv,1511625600000\n":                   "ts is in milliseconds",
		"1,1,1,pv,2017-11-26 10:00:00\n":             "not a whole number of seconds",
		`{"user_id": 1}`:                             "does not have the columns",
		"item_id,user_id,c,b,t\n" + good(1):          "its header has other columns or another order",
		good(1918) + bad(101):                        "101 of the 2019 rows read were rejected, 101 of them because behavior_type",
		strings.Repeat("1,1,1,pv,4102444800\n", 101): "outside the window from 2000-01-01",
		manyDays: "over 400 different days",
		zipped(good(40_000))[:len(zipped(good(40_000)))-9]: "gzip data is cut off",
		"PK\x03\x04":               "zip archive",
		strings.Repeat("x", 2<<20): "line of over 1 MB",
	} {
		s.wantError(s.land("a.csv", content), cause)
	}
	s.wantNothingLanded()

	s.must(s.land("five percent", good(1919)+bad(101)))
	s.must(s.land("a hundred", good(1)+bad(100)))
}

func TestContentLandsOnceUntilItIsWithdrawn(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	s.must(s.land("a.csv", clean))
	s.Exec("call etl.run_stale('behavior')")
	s.must(s.land("copy.csv", clean))
	s.must(s.land("a.csv.gz", zipped(clean)))
	s.Want("select (select count(*) from ods.ods_user_behavior_di), (select count(*) from ods.ods_behavior_file), (select count(*) from etl.stale)", "4 | 1 | 0")
	s.Want("select loaded_count, skipped_count from etl.runs where task_code = $1 order by run_id", "4 | 0\n0 | 4\n0 | 4", clickstream.Task)

	s.must(s.land("same size.csv", strings.Replace(clean, "11", "99", 1)))
	s.Exec("select ods.withdraw_behavior_file('a.csv')")
	s.must(s.land("a.csv", clean))
	s.Want("select count(*), count(distinct item_id) from ods.ods_user_behavior_di", "8 | 5")
}

func TestAFileMustMatchItsManifest(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	path, hash := s.write("a.csv", header+clean), fmt.Sprintf("%x", sha256.Sum256([]byte(header+clean)))
	land := func(manifest string) error {
		files, err := clickstream.ReadManifest(s.write("manifest", manifest), []string{path})
		if err != nil {
			return err
		}
		return s.run(onlyLand, files...)
	}
	refuseAll := func() {
		s.wantError(land(`{"size": 1}`), "but the manifest states 1")
		s.wantError(land(`{"files": [{"name": "a.csv", "rows": 5}]}`), "it has 4 rows")
		s.wantError(land(strings.Repeat("0", 64)+"  a.csv\n"), "its SHA-256 hash is "+hash)
		s.wantError(land(hash+"  b.csv\n"), "exactly once")
		s.wantError(land(`{"file": "a.csv", "lines": 4}`), "states no size, rows or sha256")
		s.wantError(land("a.csv is fine"), "lists no file")
	}
	refuseAll()
	s.wantNothingLanded()
	s.must(land(fmt.Sprintf(`[{"file": "b.csv", "rows": 1}, {"file": "in/a.csv", "size": %d, "rows": 4, "sha256": %q}]`, len(header+clean), hash)))
	s.must(land("\ufeff" + strings.ToUpper(hash) + " *a.csv\r\n"))
	refuseAll()
}

// The file is a pipe, so that the import is known to be in the middle of it.
func TestAnInterruptedImportLeavesNothing(t *testing.T) {
	t.Parallel()
	for _, how := range []string{"cancelled", "connection lost"} {
		s := newShop(t)
		path := filepath.Join(t.TempDir(), "pipe")
		s.must(syscall.Mkfifo(path, 0o600))
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		ended := make(chan queue.Result)
		go func() {
			result, _ := s.worker.Run(ctx, queue.Request{Pipeline: clickstream.Pipeline, Inputs: []queue.Input{{Task: clickstream.Task, Input: clickstream.File{Path: path}}}})
			ended <- result
		}()
		pipe, err := os.OpenFile(path, os.O_RDWR, 0)
		s.must(err)
		defer pipe.Close()
		rows := strings.Repeat("1,1,1,pv,1511625600\n", 40_000)
		_, err = pipe.WriteString(rows)
		s.must(err)
		const copying = "from pg_stat_activity where datname = current_database() and query like 'copy part.%' and state = 'idle in transaction'"
		s.Await("select count(*) "+copying, "1")

		if how == "cancelled" {
			cancel()
		} else {
			s.Exec("select pg_terminate_backend(pid, 60000) " + copying)
			go func() { _, _ = pipe.WriteString(rows) }()
		}
		if result := <-ended; how == "connection lost" {
			s.wantError(result.Err(), "a pipe cannot be read twice")
		}
		s.Await("select count(*) from etl.runs where finished_at is null", "0")
		s.wantNothingLanded()
	}
}
