package script_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"strata/sql/pg/script"
)

func TestSplit(t *testing.T) {
	for _, statement := range []string{
		`select ';', 'it''s;', E'\';', e'\\', "a;""b"`,
		`select '\'`,
		"select $$;$$, $a$ $$; $a$, a$b$, $1",
		"select /* ; /* ; */ ; */ 1 -- ;\n + 2",
		"create rule r as on insert to t do (select 1; select 2)",
		"create function f() returns int begin atomic select case when true then 1 end; select 2; end",
	} {
		got := script.Split("-- first;\n\n" + statement + " ; ;\n/* last */ select 0 -- no semicolon")
		if len(got) != 2 || got[0].Text != statement || got[0].Line != 3 || got[1].Text != "select 0" {
			t.Errorf("%s\ngave %+v", statement, got)
		}
	}
}

func TestKindsOfStatement(t *testing.T) {
	for text, want := range map[string]string{
		"CREATE OR REPLACE PROCEDURE dws . p(a int)":    "dws.p false",
		`create /* ! */ recursive view "A""b".v (n) as`: `"A""b".v false`,
		"create function f()":                           "f false",
		"create materialized view m as":                 " false",
		"create table function ()":                      " false",
		"End":                                           " true",
		"start transaction":                             " true",
		"prepare transaction 'x'":                       " true",
		"prepare p as select 1":                         " false",
		"rollback to savepoint s":                       " false",
	} {
		if s := script.Split(text)[0]; fmt.Sprint(s.Defines, " ", s.ControlsTransaction()) != want {
			t.Errorf("%s: got %q and %v, want %q", text, s.Defines, s.ControlsTransaction(), want)
		}
	}
}

// FuzzSplit wants every statement to be the text at its line.
func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"a;\nb", "$x$", "/*/", "'", "create view", "e'\\", "\xff;"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, s := range script.Split(body) {
			s.ControlsTransaction()
			if rest := strings.SplitN(body, "\n", s.Line); s.Text == "" || !strings.Contains(rest[s.Line-1], s.Text) {
				t.Errorf("%q gave %+v", body, s)
			}
		}
	})
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "select '台球';\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(clean)
	fsys := fstest.MapFS{
		"p/a/bom.sql": {Data: []byte("\ufeff" + windows)}, "p/z.SQL": {Data: []byte(utf16)},
		"p/._z.sql": {Data: []byte{0}}, "p/z.sql~": {}, "q/gbk.sql": {Data: []byte(gbk)},
	}
	files, err := script.ReadDir(fsys, "p")
	if want := []script.File{{Path: "p/z.SQL", Body: clean}, {Path: "p/a/bom.sql", Body: clean}}; err != nil || fmt.Sprint(files) != fmt.Sprint(want) {
		t.Errorf("got %q, %v", files, err)
	}
	if _, err := script.ReadDir(fsys, "q"); !strings.Contains(fmt.Sprint(err), "q/gbk.sql is not UTF-8") {
		t.Errorf("got %v", err)
	}
}
