package main

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"strata/sql/pg/pgtest"
)

func TestTinyRunReportsAndCleansUp(t *testing.T) {
	t.Parallel()
	var o options
	if _, err := newParser(&o).Parse(strings.Fields("--no-peer --case engine,increment --runs 1 --sites 2 --days 3 --bills-per-day 5 --steps 3 --windows 5")); err != nil {
		t.Fatal(err)
	}
	dir, err := os.MkdirTemp("/tmp", "strata-test-") // short, and open to the server's account
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if o.Dir = dir; os.Chmod(dir, 0o755) != nil {
		t.Fatal("cannot open up", dir)
	}
	var out, log bytes.Buffer
	if err := run(t.Context(), o, &out, &log); err != nil {
		t.Fatal(err, log.String())
	}
	for _, want := range []string{"fsync=on", `chain of 3 empty tasks \| \d`, `5 empty windows \| \d`, `start \| \d`, `Nothing changed, 2 × 3 days \| \d`, `One new day.* \| \d`} {
		if !regexp.MustCompile(want).Match(out.Bytes()) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 || strings.Contains(out.String(), "First load") {
		t.Errorf("left %v behind, or ran a case that was not chosen:\n%s", left, &out)
	}
}

func TestCompareFindsEveryKindOfDifference(t *testing.T) {
	t.Parallel()
	ours, peer := pgtest.Empty(t), pgtest.Empty(t)
	b := &bench{ctx: t.Context(), log: &bytes.Buffer{}}
	const row = "(9007199254740992, 1.50)"
	for _, c := range []struct{ ours, peer, want string }{
		{row, "(9007199254740992, 1.500004)", ""},
		{row, "(9007199254740992, 1.51)", "differ"},
		{row, "(9007199254740992, null)", "differ"},
		{row, "(9007199254740993, 1.50)", "differ"},
		{row, row + ", (9007199254740993, 0)", "differ"},
		{row + ", (9007199254740993, 0)", row, "differ"},
		{row + " limit 0", row + " limit 0", "both are empty"},
	} {
		const fill = "drop table if exists t; create table t (id, amount) as values "
		ours.Exec(fill + c.ours)
		peer.Exec(fill + c.peer)
		err := b.compare(database{url: ours.URL}, database{url: peer.URL}, sameTable{name: "t", key: "id", columns: "amount"})
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s and %s: %v", c.ours, c.peer, err)
		}
	}
}

func TestMediansAndVerdicts(t *testing.T) {
	t.Parallel()
	samples := timings{"odd": {9 * time.Second, time.Second, 2 * time.Second}, "even": {90 * time.Second, 4 * time.Second, time.Second, 6 * time.Second}}
	var out bytes.Buffer
	b := &bench{out: &out}
	b.reportFaster("a", samples.median("odd"), "peer", samples.median("even"), 2)
	b.reportFaster("b", samples.median("odd"), "peer", samples.median("even"), 3)
	b.reportSlower("c", samples.median("even"), "small", samples.median("odd"), 1.5)
	want := `| a | 2s | peer: 5s | 2.50× as fast | 2× as fast: met |
| b | 2s | peer: 5s | 2.50× as fast | 3× as fast: **missed** |
| c | 5s | small: 2s | 2.50× as long | at most 1.5×: **missed** |
`
	if out.String() != want {
		t.Errorf("got\n%s", &out)
	}
}
