package dbt

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const (
	// maxBytes bounds the memory that a wrong file can take.
	maxBytes = 1 << 30
	// oldestVersion is the manifest of dbt 1.3, the first with compiled_code.
	oldestVersion = 7

	compileFirst = "run `dbt compile --full-refresh`, and give the target/manifest.json that it writes"
)

var manifestVersion = regexp.MustCompile(`/manifest/v(\d+)`)

// manifest is what is needed of dbt's manifest.json. Its maps are keyed by dbt's unique ids.
type manifest struct {
	Metadata metadata
	Nodes    map[string]*node
	Sources  map[string]*node
	Disabled map[string][]node
	Macros   map[string]struct {
		DependsOn dependencies `json:"depends_on"`
	}
	UnitTests      map[string]named `json:"unit_tests"`
	SemanticModels map[string]named `json:"semantic_models"`
	SavedQueries   map[string]named `json:"saved_queries"`
	Functions      map[string]named
	Exposures      map[string]named
	Metrics        map[string]named

	// flags are those of the command that wrote the manifest, or nil if they are not known.
	flags *flags
}

type metadata struct {
	SchemaVersion string `json:"dbt_schema_version"`
	InvocationID  string `json:"invocation_id"`
	Adapter       string `json:"adapter_type"`
}

type flags struct {
	FullRefresh bool `json:"full_refresh"`
	Empty       bool
	Sample      any
}

type named struct{ Name string }

type dependencies struct{ Nodes, Macros []string }

// node is a model, test, seed, snapshot, source, analysis or hook of the project.
type node struct {
	Name         string
	Type         string `json:"resource_type"`
	Database     string
	RelationName string `json:"relation_name"`
	Language     string
	Description  string
	RawCode      string       `json:"raw_code"`
	CompiledCode string       `json:"compiled_code"`
	DependsOn    dependencies `json:"depends_on"`
	Config       config
	Constraints  []any
	Columns      map[string]struct {
		Description string
		Constraints []any
	}
	Freshness struct {
		WarnAfter  struct{ Count any } `json:"warn_after"`
		ErrorAfter struct{ Count any } `json:"error_after"`
	}

	// AttachedNode is the node that a generic test is declared on, unless that is a source.
	AttachedNode string `json:"attached_node"`
	Test         struct {
		Name      string
		Arguments map[string]any `json:"kwargs"`
	} `json:"test_metadata"`
}

type config struct {
	Materialized string
	FullRefresh  *bool  `json:"full_refresh"`
	Strategy     string `json:"incremental_strategy"`
	UniqueKey    any    `json:"unique_key"`
	Indexes      []index
	Grants       map[string]any
	PreHooks     []hook `json:"pre-hook"`
	PostHooks    []hook `json:"post-hook"`
	SQLHeader    string `json:"sql_header"`

	Severity string
	Where    string
	FailCalc string `json:"fail_calc"`
	ErrorIf  string `json:"error_if"`
	WarnIf   string `json:"warn_if"`
}

type index struct {
	Columns []string
	Unique  bool
	Type    string
}

type hook struct{ SQL string }

func readManifest(path string) (*manifest, error) {
	var m manifest
	err := readJSON(path, &m)
	// Another of dbt's files may have the same keys with other types, and is better named than its first mismatch.
	_, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	if err != nil && !isMismatch {
		return nil, err
	}
	found := manifestVersion.FindStringSubmatch(m.Metadata.SchemaVersion)
	if found == nil {
		return nil, fmt.Errorf("%s is not a manifest of dbt's: %s", path, compileFirst)
	}
	if version, _ := strconv.Atoi(found[1]); version < oldestVersion {
		return nil, fmt.Errorf("%s is from a dbt older than 1.3: compile the project with a later one", path)
	}
	if err != nil {
		return nil, err
	}
	if adapter := m.Metadata.Adapter; adapter != "postgres" {
		return nil, fmt.Errorf("%s was compiled for %q: compile the project with a target of the type postgres",
			path, adapter)
	}
	if id := m.emptyNode(); id != "" {
		return nil, fmt.Errorf("%s is damaged, since %s is null: %s", path, id, compileFirst)
	}
	m.flags = readFlags(filepath.Join(filepath.Dir(path), "run_results.json"), m.Metadata.InvocationID)
	return &m, nil
}

func (m *manifest) emptyNode() string {
	for _, nodes := range []map[string]*node{m.Nodes, m.Sources} {
		for id, n := range nodes {
			if n == nil {
				return id
			}
		}
	}
	return ""
}

// readFlags finds how dbt was called. The manifest does not say, but the results that were written with it do.
func readFlags(path, invocationID string) *flags {
	var results struct {
		Metadata metadata
		Args     flags
	}
	if readJSON(path, &results) != nil || results.Metadata.InvocationID != invocationID {
		return nil
	}
	return &results.Args
}

func readJSON(path string, value any) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%w: %s", err, compileFirst)
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder: %s", path, compileFirst)
	case info.Size() > maxBytes:
		return fmt.Errorf("%s is larger than 1 GiB, which is the most that a manifest may be", path)
	}
	err = json.NewDecoder(io.LimitReader(file, maxBytes)).Decode(value)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s is empty or cut short: %s", path, compileFirst)
	} else if err != nil {
		return fmt.Errorf("%s is not a manifest of dbt's (%w): %s", path, err, compileFirst)
	}
	return nil
}

// find returns a node or a source, or nil.
func (m *manifest) find(id string) *node {
	if n := m.Nodes[id]; n != nil {
		return n
	}
	return m.Sources[id]
}

// callsAny reports whether a node calls one of the macros, directly or through others.
func (m *manifest) callsAny(n *node, macros ...string) bool {
	called := map[string]bool{}
	var visit func(ids []string)
	visit = func(ids []string) {
		for _, id := range ids {
			if !called[id] {
				called[id] = true
				visit(m.Macros[id].DependsOn.Macros)
			}
		}
	}
	visit(n.DependsOn.Macros)
	return slices.ContainsFunc(macros, func(id string) bool { return called[id] })
}
