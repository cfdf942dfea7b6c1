package dbt

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"strata/sql/deploy"
	"strata/sql/pg/script"
)

// MoveAside is the file that frees the names of dbt's tables and views. Only the user runs it.
const MoveAside = "move_dbt_aside.sql"

const pipelineFile = `-- Models are computed in this zone. dbt used the one that "show timezone" gives.
select etl.register_pipeline(%s, time_zone => 'UTC', day_start => '00:00');
`

const describeColumnFile = `-- dbt lets a project describe a column that does not exist; that is passed over.
create or replace procedure %s(p_table regclass, p_column text, p_description text)
language plpgsql as $$
declare
  v_column name := (
    select attname from pg_attribute
    where attrelid = p_table and attnum > 0 and attname in (p_column, lower(p_column))
    order by attname = p_column desc limit 1);
begin
  if v_column is not null then
    execute format('comment on column %%s.%%I is %%L', p_table, v_column, p_description);
  end if;
end $$;
`

const moveAsideHeading = `-- Strata takes over no table or view that it did not make.
-- This moves dbt's to other schemas, with their rows and grants. Views that read them go on reading them there.
-- Run it once, before the first deploy, and stop dbt from building them again.
`

var (
	unfitForFile = regexp.MustCompile(`[^\pL\pN_-]`)
	optionLine   = regexp.MustCompile(`(?m)^\s*--\s*@`)
)

// Write creates the pipeline in dir and returns its files. It never writes into another pipeline, or into dbt's models.
func (p Pipeline) Write(dir string) (paths []string, err error) {
	if _, err := os.Stat(filepath.Join(dir, "dbt_project.yml")); err == nil {
		return nil, fmt.Errorf("%s holds a dbt project; choose another folder", dir)
	}
	if deploy.IsFolder(dir) {
		return nil, fmt.Errorf("%s already holds a pipeline; choose another folder", dir)
	}
	files := fstest.MapFS{}
	for _, file := range p.Files {
		path := filepath.Join(dir, file.Path)
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s: %w", path, fs.ErrExist)
		}
		files[file.Path], paths = &fstest.MapFile{Data: []byte(file.Body)}, append(paths, path)
	}
	return paths, os.CopyFS(dir, files)
}

func (p *project) files() []script.File {
	bodies := map[string]string{"procedures/pipeline.sql": fmt.Sprintf(pipelineFile, literal(p.Pipeline))}
	stems := map[string]bool{}
	for _, id := range sortedKeys(p.built) {
		o := p.built[id]
		stem := unused(fileName(o.relation.schema)+"/"+fileName(o.relation.name), stems)
		query, _ := p.rewrite(o.node)
		columns := p.columnDescriptions(o)
		if columns != "" {
			bodies["procedures/describe_column.sql"] = fmt.Sprintf(describeColumnFile, p.describeColumn())
		}
		switch {
		case o.isView():
			bodies["procedures/views/"+stem+".sql"] = paragraphs(viewDefinition(o, query), columns)
			continue
		case fitsModelFile(o, stem, query):
			options, others := asOptions(o.standardChecks)
			bodies["models/"+stem+".sql"] = modelFile(o, options, query)
			bodies["procedures/checks/"+stem+".sql"] = checksFile(o, others)
		default:
			bodies["procedures/models/"+stem+".sql"] = p.modelCall(o, query)
			bodies["procedures/checks/"+stem+".sql"] = checksFile(o, o.standardChecks)
		}
		bodies["procedures/columns/"+stem+".sql"] = columns
	}
	bodies["migrations/00001_schemas.sql"] = p.schemasFile()
	if p.SchemaPrefix == "" && len(p.built) > 0 {
		bodies[MoveAside] = p.moveAsideFile()
	}
	var files []script.File
	for _, path := range sortedKeys(bodies) {
		if bodies[path] != "" {
			files = append(files, script.File{Path: path, Body: bodies[path]})
		}
	}
	return files
}

// fileName keeps a name from leaving its folder, or from hiding its file.
func fileName(name string) string { return unfitForFile.ReplaceAllString(name, "_") }

func paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

// fitsModelFile reports whether a file under models/ would mean the model. Its path cannot say that a name has
// capitals, and its comments cannot start a line with @ but for an option.
func fitsModelFile(o *output, stem, query string) bool {
	if stem != o.relation.schema+"/"+o.relation.name || stem != strings.Map(lowerASCII, stem) {
		return false
	}
	text := comment(descriptionLines(o)) + query
	isOption := func(line script.CommentLine) bool { return strings.HasPrefix(line.Text, "@") }
	return !slices.ContainsFunc(script.LeadingComment(text), isOption) && !optionLine.MatchString(text)
}

// asOptions writes the checks that can be options: those that block, and of one kind on one column only the first.
func asOptions(checks []standardCheck) (options []string, others []standardCheck) {
	isGiven := map[[2]string]bool{}
	for _, check := range checks {
		if key := [2]string{check.kind, check.column}; check.isBlocking && !isGiven[key] {
			isGiven[key], options = true, append(options, check.option())
		} else {
			others = append(others, check)
		}
	}
	return options, others
}

func modelFile(o *output, options []string, query string) string {
	lines := descriptionLines(o)
	if key := uniqueKey(o.node); key != nil {
		lines = append(lines, "@unique_key "+list(key, identifier))
	}
	return comment(append(lines, options...)) + query + "\n"
}

func descriptionLines(o *output) []string {
	description := strings.TrimSpace(o.Description)
	if description == "" {
		return nil
	}
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(description), "\n")
}

func comment(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&text, strings.TrimSpace("-- "+line))
	}
	return text.String()
}

// modelCall declares a model that does not fit a file under models/.
func (p *project) modelCall(o *output, query string) string {
	arguments := []string{"name => " + literal(o.relation.String()), "pipeline => " + literal(p.Pipeline)}
	if description := strings.TrimSpace(o.Description); description != "" {
		arguments = append(arguments, "description => "+literal(description))
	}
	if key := uniqueKey(o.node); key != nil {
		arguments = append(arguments, "unique_key => "+array(key...))
	}
	arguments = append(arguments, "query => "+dollarQuoted(query))
	return "select etl.register_model(\n  " + strings.Join(arguments, ",\n  ") + ");\n"
}

func checksFile(o *output, standard []standardCheck) string {
	var calls []string
	for _, check := range standard {
		calls = append(calls, check.call(o.relation))
	}
	return paragraphs(append(calls, o.queryChecks...)...)
}

func viewDefinition(o *output, query string) string {
	if tokens := script.Tokens(query); strings.HasPrefix(tokens[len(tokens)-1], "--") {
		query += "\n"
	}
	body := fmt.Sprintf("create or replace view %s as\n%s;\n", o.relation, query)
	if description := strings.TrimSpace(o.Description); description != "" {
		body += fmt.Sprintf("\ncomment on view %s is %s;\n", o.relation, literal(description))
	}
	return body
}

func (p *project) describeColumn() string { return "public.describe_" + p.Pipeline + "_column" }

func (p *project) columnDescriptions(o *output) string {
	var body strings.Builder
	for _, column := range sortedKeys(o.Columns) {
		description := strings.TrimSpace(o.Columns[column].Description)
		if description == "" {
			continue
		}
		if name, ok := parseIdentifier(column); ok && column[0] == '"' {
			column = name
		}
		fmt.Fprintf(&body, "call %s(%s, %s,\n  %s);\n",
			p.describeColumn(), literal(o.relation.String()), literal(column), literal(description))
	}
	return body.String()
}

// schemasFile creates the schemas of the views. A model makes its own.
func (p *project) schemasFile() string {
	statements := map[string]bool{}
	for _, o := range p.built {
		if o.isView() {
			statements["create schema if not exists "+identifier(o.relation.schema)+";\n"] = true
		}
	}
	if len(statements) == 0 {
		return ""
	}
	return "-- +goose Up\n" + strings.Join(sortedKeys(statements), "")
}

func (p *project) moveAsideFile() string {
	schemas, moves := map[string]bool{}, map[string]bool{}
	for _, o := range p.built {
		schema := identifier("dbt_old_" + o.relation.schema)
		// Without "if not exists", a second run fails before it can move Strata's tables.
		schemas["create schema "+schema+";\n"] = true
		moves[fmt.Sprintf("alter table if exists %s set schema %s;\n", o.relation, schema)] = true
	}
	statements := slices.Concat(sortedKeys(schemas), sortedKeys(moves))
	return moveAsideHeading + "begin;\n" + strings.Join(statements, "") + "commit;\n"
}
