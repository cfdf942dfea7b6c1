package console

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func eachBlock(visit func(*page, *block)) {
	for _, s := range sections {
		for _, p := range s.pages {
			for i := range p.blocks {
				visit(p, &p.blocks[i])
			}
		}
	}
}

func TestEveryWordIsInBothLanguages(t *testing.T) {
	verb, named, han := regexp.MustCompile(`%\w`), regexp.MustCompile(`\$\{\w+\}`), regexp.MustCompile(`\p{Han}`)
	valuesOf := func(text string) []string { // Only verbs must keep their order.
		return append(verb.FindAllString(text, -1), slices.Sorted(slices.Values(named.FindAllString(text, -1)))...)
	}
	for name, width := range map[string]int{"*messages.tsv": 2, "*fields.tsv": 3, "*refusals.tsv": 2,
		"*reports.tsv": 2} {
		words := readWords(name)
		for key, texts := range words {
			if texts[english] == "=" {
				texts[english] = numbered(key)
			}
			if len(texts) != width || texts[english] == "" || han.MatchString(texts[english]) ||
				!han.MatchString(texts[chinese]) {
				t.Errorf("%s: %s has %q", name, key, texts)
			} else if !slices.Equal(valuesOf(texts[english]), valuesOf(texts[chinese])) {
				t.Errorf("%s: the languages of %s take different values", name, key)
			}
		}
		if lines := regexp.MustCompile(`(?m)^[^#\n]`).FindAllString(embedded(name), -1); len(lines) != len(words) {
			t.Errorf("%s has %d lines and %d keys: one is repeated, or has no tab", name, len(lines), len(words))
		}
	}
}

// Columns are checked whenever a page loads. This finds the messages of pages that the other tests do not reach.
func TestEveryMessageExists(t *testing.T) {
	var keys []string
	used := regexp.MustCompile(`(?:\.T |say\(|badRequest\(|message: |TooLarge, )"(\w+\.[\w.]*\w)"`)
	for _, pattern := range []string{"*.go", "templates/*"} {
		names, err := fs.Glob(os.DirFS("."), pattern)
		must(t, err)
		for _, name := range names {
			content, err := os.ReadFile(name)
			must(t, err)
			for _, match := range used.FindAllStringSubmatch(string(content), -1) {
				keys = append(keys, match[1])
			}
		}
	}
	if len(keys) < 50 {
		t.Fatalf("found only %d uses of messages", len(keys))
	}
	eachBlock(func(p *page, b *block) {
		keys = append(keys, "section."+p.Section.ID, "page."+p.ID)
		if b.IsList() {
			keys = append(keys, "block."+b.ID)
		}
		for _, a := range b.actions {
			if keys = append(keys, "action."+a.ID); a.run == nil {
				keys = append(keys, "action."+a.ID+".done")
			}
		}
	})
	// The values that the engine and the pipelines document for their columns.
	for word := range strings.FieldsSeq(`
		queued running succeeded failed cancelled QUEUED RUNNING SUCC PARTIAL FAIL SKIP PASS WARN
		fresh updating waiting stale failing empty
		table goods assistant_base assistant_bonus electricity other groupbuy member manual gift_card rounding
		ok incomplete no_tier no_price unknown_course no_work MAIN COMANAGE POOL UNASSIGNED
		pv cart fav buy champion loyal big_spender new at_risk lapsed no_purchase
		dau pv_count cart_count fav_count buy_count buyer_count conversion_rate`) {
		keys = append(keys, "word."+word)
	}
	for _, key := range keys {
		if messages()[key] == nil {
			t.Errorf("messages.tsv lacks %s", key)
		}
	}
}

func TestFormats(t *testing.T) {
	for _, c := range []struct {
		format      format
		value, want string
	}{
		{"money", "1234567.005", "¥1,234,567.01"},
		{"money", "-0.005", "−¥0.01"},
		{"money", "-0.004", "¥0.00"},
		{"count", "9007199254740993", "9,007,199,254,740,993"},
		{"id", "9007199254740993", "9007199254740993"},
		{"percent", "0.12345", "12.3%"},
		{"precise", "NaN", "NaN"},
		{"time", "10000-01-01 00:00:00-05", "10000-01-01 00:00"},
		{"time", "0001-12-31 00:00:00-04:56:02 BC", "0001-12-31 00:00 BC"},
		{"bytes", "2500000", "2.5 MB"},
		{"duration", "0.25", "250 ms"},
		{"ago", "7200.4", "2 h ago"},
		{"path", "pv>cart>buy", "View → Cart → Buy"},
		{"word", "VIP 100%", "VIP 100%"},
	} {
		if got := new(visit).write(c.format, c.value, nil); got != c.want {
			t.Errorf("%s of %s is %q, want %q", c.format, c.value, got, c.want)
		}
	}
}

// A new error of the readers would otherwise reach the page in English, and perhaps speak of flags.
func TestReadersErrorsAreReworded(t *testing.T) {
	literal := regexp.MustCompile(`(?:errors\.New|fmt\.Errorf)\("([a-z](?:[^"\\]|" \+\s*")*)"`)
	// These need an option or a kind of column that no page has.
	unreachable := regexp.MustCompile(`^unknown$|time of day alone|hours or seconds|true nor false|as its input`)
	for _, folder := range []string{"source/file/sheet", "pipeline/feiqiu/ledger"} {
		names, err := filepath.Glob("../../../jobs/" + folder + "/*.go")
		must(t, err)
		for _, name := range slices.DeleteFunc(names,
			func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			content, err := os.ReadFile(name)
			must(t, err)
			for _, match := range literal.FindAllStringSubmatch(string(content), -1) {
				text := regexp.MustCompile(`" \+\s*"`).ReplaceAllString(match[1], "")
				if _, isListed := refusals.reword(chinese, text); !isListed && !unreachable.MatchString(text) {
					t.Errorf("refusals.tsv lacks %q of %s", text, name)
				}
			}
		}
	}
}

// Each error that a routine behind a button raises is reworded, unless no control of a page can cause it.
func TestRoutinesErrorsAreReworded(t *testing.T) {
	raised := regexp.MustCompile(`raise exception '((?:[^']|'')+)'`)
	unreachable := regexp.MustCompile(`^%$|login''s name|a login needs|add.? to (reader|pay)|exists already|` +
		`backfill needs its first|lies outside the period|closed payroll cannot|give a skill`)
	for _, folder := range []string{
		"engine/operate/console", "feiqiu/console", "feiqiu/calls", "feiqiu/ledger", "feiqiu/pay",
	} {
		names, err := filepath.Glob("../../../procedures/" + folder + "/*.sql")
		must(t, err)
		for _, name := range names {
			content, err := os.ReadFile(name)
			must(t, err)
			for _, match := range raised.FindAllStringSubmatch(string(content), -1) {
				if _, isListed := refusals.reword(chinese, match[1]); !isListed && !unreachable.MatchString(match[1]) {
					t.Errorf("refusals.tsv lacks %q of %s", match[1], name)
				}
			}
		}
	}
}

func TestReportsAreReworded(t *testing.T) {
	for text, want := range map[string]string{
		"DAILY, site 7, 2026-03-01 to 2026-03-02: the check sums failed: Totals: 3 rows": "DAILY，站点 7，" +
			"2026-03-01 至 2026-03-02：检查项 sums 未通过：Totals：3 行",
		"ODS_REFUND (and 2 more) has never been fetched": "ODS_REFUND（另有 2 个） 从未抓取",
		"schedule audit, run by login changes":           "调度 audit，由 changes（控制台） 手动运行",
		// These only look like sentences of the engine's.
		"oh, failed to add: no rows": "oh, failed to add: no rows",
		"division by zero":           "division by zero",
	} {
		if got, _ := reports.reword(chinese, text); got != want {
			t.Errorf("%q reads %q, want %q", text, got, want)
		}
	}
	const inEnglish = "DAILY, site 7: it reads SALES, which did not succeed"
	if got, _ := reports.reword(english, inEnglish); got != inEnglish {
		t.Errorf("%q reads %q", inEnglish, got)
	}
}

// Each lone word in quotes in the SQL behind etl.findings is a kind, unless it is known to be something else.
func TestEveryFindingIsWorded(t *testing.T) {
	word := regexp.MustCompile(`'([a-z][a-z_]+)'`)
	others := strings.Fields("all latest details gaps import transform strata copy expires expired")
	kinds := map[string]bool{}
	must(t, filepath.WalkDir("../../../procedures/engine", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, "findings.sql") && filepath.Base(name) != "standing_troubles.sql" {
			return err
		}
		content, err := os.ReadFile(name)
		for _, match := range word.FindAllStringSubmatch(string(content), -1) {
			kinds[match[1]] = true
		}
		return err
	}))
	if !kinds["edited"] || !kinds["schedule"] || !kinds["failure"] {
		t.Fatalf("found only the kinds %v", kinds)
	}
	for kind := range kinds {
		if !slices.Contains(others, kind) && (messages()["finding."+kind] == nil || messages()["advice."+kind] == nil) {
			t.Errorf("messages.tsv lacks finding.%[1]s or advice.%[1]s", kind)
		}
	}
}

func TestClickstreamRejectsAreReworded(t *testing.T) {
	literal := regexp.MustCompile(`(flawIn\(\w+, |outside := fmt.Sprintf\(|reason(?::| =) )"([^"]+)"`)
	var code []byte
	for _, name := range []string{"line.go", "read.go"} {
		content, err := os.ReadFile("../../../jobs/pipeline/behavior/clickstream/" + name)
		must(t, err)
		code = append(code, content...)
	}
	matches := literal.FindAllStringSubmatch(string(code), -1)
	if len(matches) < 8 {
		t.Fatalf("found only %d reasons", len(matches))
	}
	for _, match := range matches {
		reason := match[2]
		if !strings.HasPrefix(match[1], "reason") {
			reason = "ts " + reason
		}
		if text, isListed := reports.reword(english, reason); !isListed || strings.Contains(text, "--") {
			t.Errorf("%q is not listed, or reads %q", reason, text)
		}
	}
}

func TestNoChangeHasNoArrow(t *testing.T) {
	for now, want := range map[string]string{
		"10000": "0.0%", "10001": "0.0%", "9999": "0.0%", "10010": "▲ 0.1%", "9000": "▼ 10.0%",
	} {
		s := shown{V: new(visit), result: result{rows: []row{{"n": now}, {"n": "10000"}}}}
		if got := s.Change(cell{column: &column{Name: "n", format: "count"}}); got != want {
			t.Errorf("from 10000 to %s reads %q, want %q", now, got, want)
		}
	}
}
