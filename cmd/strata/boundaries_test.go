package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"strata/sql/pg/pgtest"
)

// part is a file's place in the program. Code may import its own part and those before it.
type part int

const (
	partNone part = iota // tests, examples, simulators and tools, which no rule binds
	partEngine
	partSource
	partPipeline
	partCommand
)

var parts = []struct {
	path *regexp.Regexp
	part part
}{
	{regexp.MustCompile(`_test\.go$|/testdata/|/pipelines\.(go|html)$|\.min\.js$`), partNone},
	{regexp.MustCompile(`^(procedures|migrations|jobs)/engine/|^sql/(deploy|lint|pg|scaffold|sqltest)/`), partEngine},
	{regexp.MustCompile(`^jobs/source/`), partSource},
	{regexp.MustCompile(`^(procedures|migrations)/\w+/|^jobs/pipeline/`), partPipeline},
	{regexp.MustCompile(`^cmd/(strata|internal/console)/(.*/)?(feiqiu|behavior)_`), partPipeline},
	{regexp.MustCompile(`^cmd/(strata|internal/cli|internal/console)/`), partCommand},
}

func partOf(file string) part {
	for _, p := range parts {
		if p.path.MatchString(file) {
			return p.part
		}
	}
	return partNone
}

var (
	pipelineWord = regexp.MustCompile(`(?i:feiqiu|behavior|billiard|clickstream|ledger|\bsmooth\b|\bhalls?\b)`)
	privateWord  = regexp.MustCompile(`\bmeta\.\w+|'strata\.\w+|\bcitus[_.]\w+|\bpg_dist_\w+`)
	imported     = regexp.MustCompile(`^(?:import)?\s*(?:\S+ )?"strata/(\S+)"$`)
	// declared finds the tables, views, routines and tasks that a pipeline's SQL makes.
	declared = regexp.MustCompile(
		`(?:table|view|function|procedure)(?: if not exists)? ((?:ods|dwd|dws|ads)\.\w+)|code => '(\w+)'`)
	word = regexp.MustCompile(`\w+(?:\.\w+)?`)
)

// readCode returns the text of each file that a rule binds.
func readCode(t *testing.T, repository fs.FS) map[string]string {
	t.Helper()
	code := map[string]string{}
	err := fs.WalkDir(repository, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || partOf(file) == partNone || !slices.Contains([]string{".go", ".sql", ".html", ".js"}, path.Ext(file)) {
			return err
		}
		text, err := fs.ReadFile(repository, file)
		code[file] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// crossings lists the lines that break a boundary.
func crossings(code map[string]string) (found []string) {
	isPipelines := map[string]bool{}
	for file, text := range code {
		if partOf(file) == partPipeline {
			for _, match := range declared.FindAllStringSubmatch(text, -1) {
				isPipelines[match[1]+match[2]] = true
			}
		}
	}
	for file, text := range code {
		for i, line := range strings.Split(text, "\n") {
			if fault := crossing(file, line, isPipelines); fault != "" {
				found = append(found, fmt.Sprintf("%s:%d %s", file, i+1, fault))
			}
		}
	}
	slices.Sort(found)
	return found
}

func crossing(file, line string, isPipelines map[string]bool) string {
	own := partOf(file)
	if match := imported.FindStringSubmatch(line); match != nil && !strings.HasPrefix(file, "cmd/") {
		if partOf(match[1]+"/") > own {
			return "imports " + match[1]
		}
	}
	if own == partPipeline {
		// Released migrations never change. TestThePipelinesAddNothingToMeta judges what they leave behind.
		if name := privateWord.FindString(line); name != "" && !strings.HasPrefix(file, "migrations/") {
			return "uses the engine's private " + name
		}
		return ""
	}
	if name := pipelineWord.FindString(line); name != "" {
		return "names a pipeline's " + name
	}
	for _, name := range word.FindAllString(line, -1) {
		if isPipelines[name] {
			return "names a pipeline's " + name
		}
	}
	return ""
}

func TestEngineSourcesAndPipelinesKeepApart(t *testing.T) {
	t.Parallel()
	code := readCode(t, os.DirFS("../.."))
	if code["procedures/feiqiu/pipeline.sql"] == "" || code["cmd/strata/main.go"] == "" {
		t.Fatal("the repository was not read")
	}
	for _, fault := range crossings(code) {
		t.Error(fault)
	}
}

func TestEachBoundaryCanBeCrossed(t *testing.T) {
	t.Parallel()
	const shipped = "create or replace view dws.v_calls as select etl.register_task(code => 'DWS_CALLS')"
	for _, c := range []struct{ file, line, want string }{
		{"sql/deploy/a.go", `find("feiqiu")`, "names a pipeline's feiqiu"},
		{"cmd/strata/run.go", "c.ledgerInputs()", "names a pipeline's ledger"},
		{"procedures/engine/a.sql", "select from dws.v_calls", "names a pipeline's dws.v_calls"},
		{"jobs/source/a/a.go", `task == "DWS_CALLS"`, "names a pipeline's DWS_CALLS"},
		{"procedures/behavior/a.sql", "delete from meta.etl_reject", "uses the engine's private meta.etl_reject"},
		{"procedures/feiqiu/b.sql", "current_setting('strata.citus')", "uses the engine's private 'strata.citus"},
		{"jobs/pipeline/feiqiu/a/a.go", "select meta.task($1)", "uses the engine's private meta.task"},
		{"cmd/strata/behavior_import.go", "from meta.etl_run", "uses the engine's private meta.etl_run"},
		{"jobs/engine/queue/a.go", `	"strata/jobs/source/api/fetch"`, "imports jobs/source/api/fetch"},
		{"jobs/source/api/a.go", `import a "strata/jobs/pipeline/shop"`, "imports jobs/pipeline/shop"},
		{"jobs/pipeline/shop/a.go", `	"strata/cmd/internal/cli/report"`, "imports cmd/internal/cli/report"},
	} {
		got := crossings(readCode(t, fstest.MapFS{
			"procedures/feiqiu/a.sql": {Data: []byte(shipped)}, c.file: {Data: []byte(c.line)},
		}))
		if want := []string{c.file + ":1 " + c.want}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePipelinesAddNothingToMeta(t *testing.T) {
	t.Parallel()
	const objects = `
		select o.type || ' ' || o.identity
		from (
			select classid, objid from pg_depend
			where refclassid = 'pg_namespace'::regclass and refobjid = 'meta'::regnamespace
			union select tableoid, oid from pg_class where relnamespace = 'meta'::regnamespace
		) as d, pg_identify_object(d.classid, d.objid, 0) as o
		where o.identity !~ '^meta\.goose_' order by 1`
	engines := strings.Split(pgtest.Engine(t).Rows(objects), "\n")
	db := pgtest.New(t)
	added := func() []string {
		return slices.DeleteFunc(strings.Split(db.Rows(objects), "\n"), func(o string) bool { return slices.Contains(engines, o) })
	}
	if got := added(); len(got) > 0 {
		t.Errorf("the shipped pipelines leave these in meta: %q", got)
	}
	db.Exec("create domain meta.stray as text")
	if got := added(); !slices.Contains(got, "type meta.stray") {
		t.Errorf("a new object went unseen: %q", got)
	}
}
