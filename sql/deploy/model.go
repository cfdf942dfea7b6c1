package deploy

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"strata/sql/pg/pgerror"
	"strata/sql/pg/script"
)

const modelFolder = "models/"

func isModel(file script.File) bool { return strings.HasPrefix(file.Path, modelFolder) }

// model is a file models/<schema>/<table>.sql: a SELECT, with a description and options in its leading comment.
type model struct {
	// name is the table's, as SQL spells it.
	name        string
	query       script.Statement
	description string
	// arguments are those of etl.register_model that options gave, as SQL.
	arguments map[string]string
	// values are the words that those options gave.
	values []script.CommentLine
	checks []modelCheck
}

// readModel reads a model's file. An error is a *script.Error.
func readModel(source Source, file script.File) (model, error) {
	m := model{arguments: map[string]string{}}
	refuse := func(line int, err error) (model, error) {
		return model{}, &script.Error{Path: source.describe(file.Path), Line: line, Err: err}
	}
	parts := strings.Split(strings.TrimSuffix(file.Path, path.Ext(file.Path)), "/")
	if len(parts) != 3 {
		return refuse(1, errors.New("a model's file must be models/<schema>/<table>.sql: move this one"))
	}
	m.name = sqlName(parts[1]) + "." + sqlName(parts[2])

	statements := script.Split(file.Body)
	if len(statements) == 0 {
		return refuse(1, errors.New("the file has no query: a model's file holds one SELECT"))
	} else if len(statements) > 1 {
		return refuse(statements[1].Line,
			errors.New("a model's file holds one SELECT: move this second statement to a file under procedures/"))
	}
	m.query = statements[0]

	var description []string
	for _, comment := range script.LeadingComment(file.Body) {
		if !strings.HasPrefix(comment.Text, "@") {
			description = append(description, comment.Text)
		} else if err := m.addOption(comment); err != nil {
			return refuse(comment.Line, err)
		}
	}
	m.description = strings.TrimSpace(strings.Join(description, "\n"))

	for i, line := range strings.Split(file.Body, "\n")[m.query.Line:] {
		if found := optionLine.FindStringSubmatch(line); found != nil && optionExamples[found[1]] != "" {
			return refuse(m.query.Line+i+1, fmt.Errorf("@%s belongs in the comment before the query", found[1]))
		}
	}
	return m, nil
}

var (
	optionLine     = regexp.MustCompile(`^\s*--\s*@(\w+)`)
	unquotedName   = regexp.MustCompile(`^` + bareWord + `$`)
	pipelineCall   = regexp.MustCompile(`(?i)\betl\.register_pipeline\s*\((?:\s*(?:name\s*=>\s*)?'([^']+)'\s*[,)])?`)
	plainName      = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)
	literalEscapes = strings.NewReplacer(`\`, `\\`, `'`, `''`)
)

// sqlName spells a file's or folder's name in SQL. As there, one that needs no quotes means its lower case.
func sqlName(name string) string {
	if unquotedName.MatchString(name) {
		return unquoteName(name)
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

func literal(text string) string { return "E'" + literalEscapes.Replace(text) + "'" }

// PipelineName makes a folder's name fit for a pipeline, and short enough for the names that are built from it.
func PipelineName(folder string) string {
	name := strings.NewReplacer("-", "_", " ", "_", ".", "_").Replace(strings.ToLower(folder))
	if !plainName.MatchString(name) {
		name = "own"
	}
	if CheckPipelines([]string{name}) == nil {
		name = "my_" + name // The shipped pipeline of that name must not be declared anew.
	}
	return name
}

// modelPipeline is the pipeline of a folder's models, unless they name another.
type modelPipeline struct {
	// name is empty if the folder's files do not plainly name one pipeline. etl.register_model then chooses.
	name string
	// isDeclared is false if no file declares a pipeline, so that the folder's name makes one.
	isDeclared bool
}

func pipelineOfModels(source Source) modelPipeline {
	if !slices.ContainsFunc(source.Procedures, isModel) {
		return modelPipeline{}
	}
	var names []string
	for _, file := range slices.DeleteFunc(slices.Clone(source.Procedures), isModel) {
		for _, statement := range script.Split(file.Body) {
			for _, call := range pipelineCall.FindAllStringSubmatch(withoutComments(statement.Text), -1) {
				names = append(names, call[1])
			}
		}
	}
	switch names = slices.Compact(names); len(names) {
	case 0:
		return modelPipeline{name: PipelineName(strings.TrimSuffix(source.Name, "/"))}
	case 1:
		return modelPipeline{name: names[0], isDeclared: true}
	}
	return modelPipeline{isDeclared: true}
}

func withoutComments(sql string) string {
	tokens := script.Tokens(sql)
	for i, token := range tokens {
		if script.IsComment(token) {
			tokens[i] = " "
		}
	}
	return strings.Join(tokens, "")
}

// declaration returns the statements that declare the model.
func (m model) declaration(pipeline modelPipeline) (statements []plannedStatement) {
	add := func(text string) {
		statements = append(statements, plannedStatement{
			Statement: script.Statement{Text: text, Line: m.query.Line},
			Position:  len(statements), Model: m.name, model: &m,
		})
	}
	chosen, isChosen := m.arguments["pipeline"]
	if !pipeline.isDeclared && (!isChosen || chosen == literal(pipeline.name)) {
		add(fmt.Sprintf("select etl.register_pipeline(%[1]s) where %[1]s not in (select name from meta.etl_pipeline)",
			literal(pipeline.name)))
	}

	arguments := []string{literal(m.name), literal(m.query.Text)}
	for _, name := range modelArguments {
		if value, isGiven := m.arguments[name]; isGiven {
			arguments = append(arguments, name+" => "+value)
		}
	}
	if !isChosen && pipeline.name != "" {
		arguments = append(arguments, "pipeline => "+literal(pipeline.name))
	}
	if m.description != "" {
		arguments = append(arguments, "description => "+literal(m.description))
	}
	add("select etl.register_model(" + strings.Join(arguments, ", ") + ")")
	return statements
}

// locate points an error of the declaration at the option whose value it refuses, or else into the query.
func (m model) locate(path string, err error) error {
	const badValue = "22" // the class of SQLSTATE
	for _, value := range m.values {
		if strings.HasPrefix(pgerror.Code(err), badValue) && strings.Contains(err.Error(), `"`+value.Text+`"`) {
			return &script.Error{Path: path, Line: value.Line, Err: err}
		}
	}
	return m.query.Locate(path, err)
}

// planModel turns a model's file into the parts that are installed: the model, and then its checks. These wait on
// their own, since a relationship's parent may be a model that reads this one.
func planModel(file plannedFile, m model, pipeline modelPipeline) []plannedFile {
	file.Statements = m.declaration(pipeline)
	if len(m.checks) == 0 {
		return []plannedFile{file}
	}
	checks := file
	checks.Position, checks.IsContinuation, checks.Body, checks.Statements = file.Position+1, true, "", nil
	for i, check := range m.checks {
		text := fmt.Sprintf("select etl.register_check(%s, %s, %s)", literal(check.name), literal(m.name), check.arguments)
		checks.Statements = append(checks.Statements,
			plannedStatement{Statement: script.Statement{Text: text, Line: check.line}, Position: i})
	}
	return []plannedFile{file, checks}
}
