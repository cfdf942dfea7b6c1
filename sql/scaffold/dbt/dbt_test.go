package dbt

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type object = map[string]any

// fixture is a manifest, with the flags of the command that wrote it.
type fixture struct {
	manifest, nodes, flags object
}

func newFixture() *fixture {
	nodes := object{}
	return &fixture{nodes: nodes, flags: object{"full_refresh": true}, manifest: object{
		"metadata": object{
			"dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
			"adapter_type":       "postgres", "invocation_id": "one",
		},
		"nodes":   nodes,
		"sources": object{"source.raw": object{"name": "raw", "relation_name": `"shop"."app"."raw"`}},
	}}
}

// add puts a node in the schema mart of the database shop. Its id is its type and name, as in model.orders.
func (f *fixture) add(id, sql string, config object, reads ...string) object {
	nodeType, name, _ := strings.Cut(id, ".")
	settings := object{"materialized": "table"}
	maps.Copy(settings, config)
	n := object{
		"name": name, "resource_type": nodeType, "database": "shop", "compiled_code": sql, "config": settings,
		"depends_on": object{"nodes": reads},
	}
	if nodeType != "test" && settings["materialized"] != "ephemeral" {
		n["relation_name"] = `"shop"."mart"."` + name + `"`
	}
	f.nodes[id] = n
	return n
}

// test adds one of dbt's own tests, on the last node that it reads.
func (f *fixture) test(name, kind, sql string, arguments, config object, reads ...string) {
	maps.Copy(f.add("test."+name, sql, config), object{
		"attached_node": reads[len(reads)-1], "test_metadata": object{"name": kind, "kwargs": arguments},
		"depends_on": object{"nodes": reads, "macros": []string{"macro.dbt.test_" + kind}},
	})
}

func (f *fixture) convert(t *testing.T, prefix string) (Pipeline, error) {
	t.Helper()
	dir := t.TempDir()
	files := object{"manifest.json": f.manifest}
	if f.flags != nil {
		files["run_results.json"] = object{"metadata": object{"invocation_id": "one"}, "args": f.flags}
	}
	for name, content := range files {
		data, err := json.Marshal(content)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return Convert(filepath.Join(dir, "manifest.json"), Options{Pipeline: "shop", SchemaPrefix: prefix})
}

func (f *fixture) files(t *testing.T, prefix string) map[string]string {
	t.Helper()
	made, err := f.convert(t, prefix)
	must(t, err)
	files := map[string]string{}
	for _, file := range made.Files {
		files[file.Path] = file.Body
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func TestNamesLoseTheDatabaseAndGainThePrefix(t *testing.T) {
	const text = `'"shop"."mart"."a"', e'\' shop.mart.a', $x$shop.mart.a$x$ /* shop.mart.a */ as "shop.mart.a" -- mart.a`
	for sql, want := range map[string]string{
		`* from "shop"."mart"."a"`:            `* from new_mart.a`,
		`* from SHOP . Mart . A, mart.a as b`: `* from new_mart.a, new_mart.a as b`,
		`"shop"."mart"."a".id from mart.a`:    `new_mart.a.id from new_mart.a`,
		`* from "shop"."app"."raw"`:           `* from app.raw`,
		`* from "shop"."mart"."codes"`:        `* from mart.codes`,
		`shop.util.f(1) from "shop"."X"."y"`:  `util.f(1) from "X"."y"`,
		`shop.id, other.mart.a from shop`:     `shop.id, other.mart.a from shop`,
		`* from "Shop".mart.a, mart."A"`:      `* from "Shop".mart.a, mart."A"`,
		`shop.b.id from "shop"."shop"."b"`:    `new_shop.b.id from new_shop.b`,
		text:                                  text,
	} {
		f := newFixture()
		f.add("model.a", "select 1", nil)
		f.add("model.b", "select 1", nil)["relation_name"] = "shop.SHOP.B"
		f.add("seed.codes", "", nil)
		f.add("model.m", "select "+sql, nil)
		wantText(t, f.files(t, "new_")["models/new_mart/m.sql"], "select "+want+"\n")
	}
}

func TestOnlyAKeyThatIsUniqueIsTakenOver(t *testing.T) {
	f := newFixture()
	f.add("model.by_day", "select 1", object{"materialized": "incremental", "unique_key": "day"})
	f.add("model.merged", "select 1",
		object{"materialized": "incremental", "incremental_strategy": "merge", "unique_key": []string{"Shop", `"order"`}})
	f.add("model.indexed", "select 1", object{"indexes": []object{{"columns": []string{"id"}, "unique": true}}})
	files := f.files(t, "")
	wantText(t, files["models/mart/by_day.sql"], "select 1\n")
	wantText(t, files["models/mart/merged.sql"], "-- @unique_key shop, \"order\"\nselect 1\n")
	wantText(t, files["models/mart/indexed.sql"], "-- @unique_key id\nselect 1\n")
}

func TestATestIsAnOptionOnlyIfThatMeansTheSame(t *testing.T) {
	f := newFixture()
	f.add("model.m", "select 1", nil)["description"] = "Orders.\r\nEnds */ here"
	values := func(column string, values ...any) object { return object{"column_name": column, "values": values} }
	f.test("a", "accepted_values", "in ('new','it''s')", values(`"Status"`, "new", "it''s"), nil, "model.m")
	f.test("b", "accepted_values", "in (1,2)",
		object{"column_name": "N", "values": []int{1, 2}, "quote": false}, nil, "model.m")
	f.test("c", "relationships", "q", object{"column_name": "raw_id", "field": "id"}, nil, "source.raw", "model.m")
	f.test("d", "relationships", "q", object{"column_name": "parent", "field": "id"}, nil, "model.m")
	f.test("e", "unique", "q", object{"column_name": "id"}, nil, "model.m")
	f.test("again", "accepted_values", "in ('new')", values(`"Status"`, "new"), nil, "model.m")
	f.test("jinja", "accepted_values", "in ('x')", values("kind", "{{ var('kind') }}"), nil, "model.m")
	f.test("expression", "unique", "q", object{"column_name": "a || b"}, nil, "model.m")
	f.test("where", "not_null", "q", object{"column_name": "id"}, object{"where": "id > 0"}, "model.m")
	f.test("warns", "not_null", "q", object{"column_name": "id"}, object{"severity": "WARN"}, "model.m")
	f.test("threshold", "not_null", "q", object{"column_name": "id"}, object{"error_if": "> 5"}, "model.m")

	files := f.files(t, "")
	wantText(t, files["models/mart/m.sql"], `-- Orders.
-- Ends */ here
-- @accepted_values "Status": 'new', 'it''s'
-- @accepted_values n: '1', '2'
-- @relationships raw_id: app.raw (id)
-- @relationships parent: mart.m (id)
-- @unique id
select 1
`)
	for _, name := range strings.Fields("again jinja expression where warns threshold threshold_warning") {
		if checks := files["procedures/checks/mart/m.sql"]; !strings.Contains(checks, "'shop_"+name+"'") {
			t.Errorf("the check %s is missing from:\n%s", name, checks)
		}
	}
}

func TestAModelThatItsFileWouldMisstateIsACall(t *testing.T) {
	f := newFixture()
	f.add("model.Upper", "select 1", nil)
	f.add("model.upper", "select 1", nil)
	f.add("model.../../up", "select 1", nil)
	f.add("model.described", "select 1", nil)["description"] = "Slow.\n @lag 1 hour"
	f.add("model.block", "/*\n * @author me\n */ select 1", nil)
	f.add("model.inner", "select '\n-- @unique id'", nil)
	f.add("model.mail", "select 1 -- @lag", nil)["description"] = "Ask me@example.com about @lag"
	wantText(t, strings.Join(slices.Sorted(maps.Keys(f.files(t, ""))), "\n"), `models/mart/mail.sql
move_dbt_aside.sql
procedures/models/mart/Upper.sql
procedures/models/mart/______up.sql
procedures/models/mart/block.sql
procedures/models/mart/described.sql
procedures/models/mart/inner.sql
procedures/models/mart/upper_2.sql
procedures/pipeline.sql`)
}

func TestWhatIsLeftIsListed(t *testing.T) {
	f := newFixture()
	f.add("seed.codes", "", nil)
	f.add("snapshot.history", "select 1", nil)
	f.add("analysis.look", "select 1", nil)
	f.add("operation.at_start", "", nil)["raw_code"] = "vacuum"
	maps.Copy(f.add("model.kept", "select 1", object{
		"post-hook": []object{{"sql": "analyze\n  {{ this }}"}}, "grants": object{"select": []string{"bi", "ops"}},
		"indexes": []object{{"columns": []string{"at"}, "type": "brin"}},
	}, "seed.codes", "snapshot.history"), object{"raw_code": "{{ run_started_at }}", "constraints": []object{{}}})
	f.add("model.py", "def model(): pass", nil)["language"] = "python"
	f.add("model.inline", "select 1", object{"materialized": "ephemeral"}, "model.py")
	f.add("model.after", "select 1", nil, "model.inline")
	f.add("model.skipped", "", nil)
	f.add("model.by_name", "select * from mart.skipped", object{"materialized": "view"})
	f.add("model.custom", "select 1", object{"materialized": "vault"})
	f.add("model.log", "select 1", object{"materialized": "incremental", "full_refresh": false})
	f.add("model.itself", "select * from mart.itself", nil)
	f.add("test.on_py", "select 1", nil, "model.py")
	f.add("test.on_unread", "select 1", nil, "source.raw")
	f.manifest["disabled"] = object{"model.off": []object{{"name": "off", "resource_type": "model"}}}
	f.manifest["unit_tests"] = object{"unit_test.sums": object{"name": "sums"}}

	made, err := f.convert(t, "")
	must(t, err)
	var got strings.Builder
	for _, left := range made.Left {
		fmt.Fprintln(&got, left.Kind, left.Items)
	}
	wantText(t, got.String(), `uncompiled [{skipped model}]
python_models [{py }]
other_models [{custom materialized as vault} {itself reads its own table} `+
		`{log full_refresh is false, so the query gives only new rows}]
dependent_models [{after reads inline} {by_name reads skipped} {inline reads py}]
seeds [{codes }]
snapshots [{history }]
hooks [{at_start vacuum} {kept analyze {{ this }}}]
grants [{kept select to bi, ops}]
indexes [{kept brin (at)}]
constraints [{kept }]
fixed_values [{kept run_started_at}]
tests [{on_py reads py, which was not taken over} {on_unread no model reads or feeds its table}]
unit_tests [{sums }]
disabled [{off model}]
no_counterpart [{look analysis}]
`)
	wantText(t, fmt.Sprint(made.Models, made.Views, made.Tests), "1 0 0")
}

func TestAManifestWhoseQueriesMayLeaveRowsOut(t *testing.T) {
	const filtered = `select 1 where 1 > (select max(id) from "shop"."mart"."m")`
	for _, c := range []struct {
		sql           string
		flags         object
		refusal, note string
	}{
		{"select 1", object{"full_refresh": true}, "", ""},
		{"select 1", object{"full_refresh": false}, "without --full-refresh", ""},
		{"select 1", object{"full_refresh": true, "empty": true}, "--empty", ""},
		{"select 1", nil, "", "no filter in m."},
		{filtered, nil, "is_incremental() may have left a filter in the model m", ""},
		{"", nil, "parsed but not compiled", ""},
	} {
		f := newFixture()
		f.flags = c.flags
		f.add("model.m", c.sql, object{"materialized": "incremental"})
		made, err := f.convert(t, "")
		if c.refusal != "" {
			wantError(t, err, c.refusal)
			continue
		}
		must(t, err)
		if got := strings.Join(made.Warnings, ""); !strings.Contains(got, c.note) || c.note == "" && got != "" {
			t.Errorf("with %v, the warnings are %q, want %q", c.flags, got, c.note)
		}
	}
}

func TestBadInput(t *testing.T) {
	manifest := func(version, adapter, rest string) string {
		return fmt.Sprintf(`{"metadata": {"dbt_schema_version": "/dbt/%s.json", "adapter_type": %q}%s}`,
			version, adapter, rest)
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "manifest.json")
	convert := func(path string) error { _, err := Convert(path, Options{}); return err }
	wantError(t, convert(path), "no such file")
	wantError(t, convert(dir), "is a folder")
	for content, want := range map[string]string{
		``:                                      "empty or cut short",
		`{"nodes": {`:                           "empty or cut short",
		`name: shop`:                            "is not a manifest",
		`[1]`:                                   "is not a manifest",
		manifest("catalog/v1", "postgres", ""):  "is not a manifest",
		manifest("manifest/v6", "postgres", ""): "older than 1.3",
		manifest("manifest/v12", "snowflake", ""):                     `compiled for "snowflake"`,
		manifest("manifest/v12", "postgres", ""):                      "has no models",
		manifest("manifest/v12", "postgres", `, "nodes": 1`):          "cannot unmarshal",
		manifest("manifest/v12", "postgres", `, "nodes": {"a":null}`): "damaged",
	} {
		must(t, os.WriteFile(path, []byte(content), 0o600))
		wantError(t, convert(path), want)
	}
	must(t, os.Truncate(path, maxBytes+1))
	wantError(t, convert(path), "larger than 1 GiB")

	f := newFixture()
	f.add("model.m", "select 1", nil)
	f.add("seed.m", "", nil)["relation_name"] = "shop.old_mart.m"
	for prefix, want := range map[string]string{
		"New": "lower-case", "pg_": "pg_", strings.Repeat("a", 60): "longer than 63", "old_": "old_mart.m already",
	} {
		_, err := f.convert(t, prefix)
		wantError(t, err, want)
	}
}
