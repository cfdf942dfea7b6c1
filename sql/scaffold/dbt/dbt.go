// Package dbt turns a compiled dbt project into the files of a pipeline.
package dbt

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"strata/sql/pg/script"
)

// Options say what to call the result.
type Options struct {
	Pipeline string
	// SchemaPrefix goes before the schema of each model and view, so that dbt's own can stay where they are.
	SchemaPrefix string
}

// Pipeline is a converted project.
type Pipeline struct {
	Files                []script.File
	Models, Views, Tests int
	Left                 []Left
	Warnings             []string
}

var schemaPrefix = regexp.MustCompile(`^([a-z][a-z0-9_]*)?$`)

// project is a manifest while it is converted.
type project struct {
	*manifest
	Options

	// relations and byRelation say where dbt has each node that is a table or a view.
	relations  map[string]relation
	byRelation map[relation]string
	// parents and children link the models to what they read, by ref() or by a name that is written out.
	parents, children map[string][]string
	// missing are the models that cannot be taken over, and built are the models and views that are.
	missing map[string]bool
	built   map[string]*output

	left map[kind][]Item
}

// output is a model or a view of the pipeline.
type output struct {
	*node
	relation relation

	standardChecks []standardCheck
	// queryChecks are calls of etl.register_check.
	queryChecks []string
}

func (o *output) isView() bool { return o.Config.Materialized == "view" }

// Convert reads a manifest.json. It changes nothing, and needs no database.
func Convert(path string, options Options) (Pipeline, error) {
	if !schemaPrefix.MatchString(options.SchemaPrefix) || strings.HasPrefix(options.SchemaPrefix, "pg_") {
		return Pipeline{}, errors.New("a schema prefix has lower-case letters, digits and underscores, " +
			"and starts with a letter but not with pg_")
	}
	m, err := readManifest(path)
	if err != nil {
		return Pipeline{}, err
	}
	p := newProject(m, options)
	var result Pipeline
	if result.Warnings, err = p.checkCompiled(); err != nil {
		return Pipeline{}, fmt.Errorf("%s %w", path, err)
	}
	if err := p.chooseModels(); err != nil {
		return Pipeline{}, err
	}
	for _, o := range p.built {
		if o.isView() {
			result.Views++
		} else {
			result.Models++
		}
	}
	result.Tests = p.convertTests()
	p.leaveOthers()
	result.Files, result.Left = p.files(), p.listLeft()
	return result, nil
}

func newProject(m *manifest, options Options) *project {
	p := &project{
		manifest: m, Options: options,
		relations: map[string]relation{}, byRelation: map[relation]string{},
		parents: map[string][]string{}, children: map[string][]string{},
		missing: map[string]bool{}, built: map[string]*output{}, left: map[kind][]Item{},
	}
	// A model that is also declared as a source comes last, and so keeps the name.
	for _, id := range slices.Concat(sortedKeys(m.Sources), sortedKeys(m.Nodes)) {
		if r, ok := parseRelation(m.find(id).RelationName); ok {
			p.relations[id], p.byRelation[r] = r, id
		}
	}
	for _, id := range p.idsOf("model") {
		p.parents[id] = p.reads(m.Nodes[id])
		for _, parent := range p.parents[id] {
			p.children[parent] = append(p.children[parent], id)
		}
	}
	return p
}

func (p *project) idsOf(nodeType string) []string {
	return slices.DeleteFunc(sortedKeys(p.Nodes), func(id string) bool { return p.Nodes[id].Type != nodeType })
}

// reads returns the nodes that a node refers to or names.
func (p *project) reads(n *node) []string {
	ids := slices.Clone(n.DependsOn.Nodes)
	_, named := p.rewrite(n)
	for _, r := range named {
		if id := p.byRelation[r]; !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// place is where the pipeline finds a node's rows.
func (p *project) place(id string) relation {
	if o := p.built[id]; o != nil {
		return o.relation
	}
	return p.relations[id]
}

// checkCompiled refuses a manifest whose queries do not give all of their tables' rows.
func (p *project) checkCompiled() (warnings []string, err error) {
	models := p.idsOf("model")
	switch {
	case len(models) == 0:
		return nil, errors.New("has no models")
	case !slices.ContainsFunc(models, func(id string) bool { return p.Nodes[id].CompiledCode != "" }):
		return nil, errors.New("was parsed but not compiled: " + compileFirst)
	case p.flags != nil && (p.flags.Empty || p.flags.Sample != nil):
		return nil, errors.New("was compiled with --empty or --sample, so its queries leave rows out: " + compileFirst)
	}
	var unsure []string
	for _, id := range models {
		n := p.Nodes[id]
		// A model's own full_refresh setting wins over the flag.
		if n.Config.Materialized != "incremental" || n.CompiledCode == "" || n.Config.FullRefresh != nil {
			continue
		}
		if p.flags != nil && !p.flags.FullRefresh || p.flags == nil && slices.Contains(p.parents[id], id) {
			return nil, fmt.Errorf("was compiled without --full-refresh, so is_incremental() may have left a filter "+
				"in the model %s: %s", n.Name, compileFirst)
		}
		if p.flags == nil {
			unsure = append(unsure, n.Name)
		}
	}
	if unsure == nil {
		return []string{}, nil
	}
	return []string{"The manifest's run_results.json is not beside it, so nothing shows that it was compiled with " +
		"--full-refresh. See that is_incremental() has left no filter in " + strings.Join(unsure, ", ") + "."}, nil
}

// chooseModels decides which models and views the pipeline gets, and where.
func (p *project) chooseModels() error {
	models := p.idsOf("model")
	var causes []string
	for _, id := range models {
		if k, detail := p.obstacle(id); k != (kind{}) {
			p.leave(k, p.Nodes[id].Name, detail)
			p.missing[id], causes = true, append(causes, id)
		}
	}
	for _, id := range causes {
		p.leaveReaders(id)
	}
	for _, id := range models {
		n := p.Nodes[id]
		if p.missing[id] || n.Config.Materialized == "ephemeral" { // dbt has put the latter into its readers.
			continue
		}
		r := relation{p.SchemaPrefix + p.relations[id].schema, p.relations[id].name}
		if len(r.schema) > maxName {
			return fmt.Errorf("the schema %s is longer than %d bytes: choose a shorter prefix", r.schema, maxName)
		}
		if _, isTaken := p.byRelation[r]; isTaken && p.SchemaPrefix != "" {
			return fmt.Errorf("the dbt project has a table %s already: choose another prefix", r)
		}
		p.built[id] = &output{node: n, relation: r}
		p.leaveSettings(n)
	}
	return nil
}

// obstacle says why a model cannot be taken over, whatever becomes of the others.
func (p *project) obstacle(id string) (k kind, detail string) {
	n := p.Nodes[id]
	_, hasRelation := p.relations[id]
	switch materialized := n.Config.Materialized; {
	case n.Language == "python":
		return python, ""
	case materialized == "ephemeral":
		return kind{}, ""
	case !slices.Contains([]string{"table", "incremental", "materialized_view", "view"}, materialized):
		return notAQuery, "materialized as " + materialized
	case n.CompiledCode == "" || !hasRelation:
		return uncompiled, "model"
	case materialized == "incremental" && n.Config.FullRefresh != nil && !*n.Config.FullRefresh:
		return notAQuery, "full_refresh is false, so the query gives only new rows"
	case slices.Contains(p.parents[id], id):
		return notAQuery, "reads its own table"
	case len(script.Split(n.CompiledCode)) != 1:
		return notAQuery, "is not one statement"
	}
	return kind{}, ""
}

func (p *project) leaveReaders(id string) {
	for _, child := range p.children[id] {
		if !p.missing[child] {
			p.missing[child] = true
			p.leave(dependent, p.Nodes[child].Name, "reads "+p.Nodes[id].Name)
			p.leaveReaders(child)
		}
	}
}
