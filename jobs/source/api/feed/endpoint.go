// Package feed turns an API's JSON into records that are ready to land: keyed,
// hashed and spooled. Live replies and files take the same path.
package feed

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
)

// Source is a row of meta.etl_source.
type Source struct {
	Name            string            `json:"source"`
	Pipeline        string            `json:"pipeline"`
	BaseURL         string            `json:"base_url"`
	BaseURLVariable string            `json:"base_url_variable"`
	TokenVariable   string            `json:"token_variable"`
	TokenHeader     string            `json:"token_header"`
	TokenPrefix     string            `json:"token_prefix"`
	Headers         map[string]string `json:"headers"`
	PageParam       string            `json:"page_param"`
	SizeParam       string            `json:"size_param"`
	PageSize        int               `json:"page_size"`
	FirstPage       int               `json:"first_page"`
	CursorPath      string            `json:"cursor_path"`
	CursorField     string            `json:"cursor_field"`
	MorePath        string            `json:"more_path"`
	ErrorsPath      string            `json:"errors_path"`
	EmptyStatuses   []int             `json:"empty_statuses"`
	TotalPath       string            `json:"total_path"`
	CodePath        string            `json:"code_path"`
	SuccessCodes    []string          `json:"success_codes"`
	MessagePath     string            `json:"message_path"`
	SiteParam       string            `json:"site_param"`
	TimeFormat      string            `json:"time_format"`
	BlankKey        string            `json:"blank_key"`
	Padding         time.Duration     `json:"padding"`

	// With a TokenURL, the token comes from there by OAuth 2.
	TokenURL             string                     `json:"token_url"`
	ClientIDVariable     string                     `json:"client_id_variable"`
	ClientSecretVariable string                     `json:"client_secret_variable"`
	RefreshTokenVariable string                     `json:"refresh_token_variable"`
	TokenParams          map[string]json.RawMessage `json:"token_params"`

	// Primary marks the one source that a command's --api-* flags are meant
	// for: the one named like its pipeline, or the pipeline's only one.
	Primary bool `json:"primary"`
}

// The kinds of endpoint.
const (
	List     = "list"     // Pages of records, whole or by window.
	Report   = "report"   // Pages of totals, asked for one business day at a time.
	Detail   = "detail"   // One object for each key of the parent entity.
	Embedded = "embedded" // An object inside the parent entity's records.
)

// Endpoint is a row of meta.etl_endpoint, with its source as it holds for that endpoint.
type Endpoint struct {
	Source       Source                     `json:"api"`
	Entity       string                     `json:"entity"`
	Task         string                     `json:"task_code"`
	Kind         string                     `json:"kind"`
	Path         string                     `json:"path"`
	Method       string                     `json:"method"`
	Paging       string                     `json:"paging"`
	Params       map[string]json.RawMessage `json:"params"`
	ListPath     string                     `json:"list_path"`
	RecordPath   string                     `json:"record_path"`
	ChildrenKey  string                     `json:"children_key"`
	KeyField     string                     `json:"key_field"`
	TimeField    string                     `json:"time_field"`
	StartParam   string                     `json:"start_param"`
	EndParam     string                     `json:"end_param"`
	Deletes      string                     `json:"deletes"`
	DeleteField  string                     `json:"delete_field"`
	SiteField    string                     `json:"site_field"`
	Parent       string                     `json:"parent_entity"`
	KeyParam     string                     `json:"key_param"`
	FileLabels   []string                   `json:"file_labels"`
	PickedFields []string                   `json:"picked_fields"`

	// Enabled and Optional are the task's.
	Enabled  bool `json:"enabled"`
	Optional bool `json:"optional"`

	// Embeds and Details are the endpoints whose parent this is.
	Embeds, Details []*Endpoint `json:"-"`
}

const sourceJSON = `to_jsonb(s) - 'declared' || jsonb_build_object(
	'padding', (extract(epoch from s.padding) * 1e9)::bigint,
	'headers', (select jsonb_object_agg(key, value) from jsonb_each_text(s.headers)),
	'primary', s.source = s.pipeline
		or not exists (select from meta.etl_source o where o.pipeline = s.pipeline and o.source <> s.source))`

// Sources returns every declared API.
func Sources(ctx context.Context, db window.DB) ([]Source, error) {
	rows, _ := db.Query(ctx, "select "+sourceJSON+" from meta.etl_source s order by s.source")
	return pgx.CollectRows(rows, pgx.RowTo[Source])
}

// Endpoints returns the endpoints of a pipeline's tasks, or with a task code only that one.
func Endpoints(ctx context.Context, db window.DB, pipeline, task string) ([]*Endpoint, error) {
	rows, _ := db.Query(ctx, `
		select to_jsonb(e) - 'declared' || jsonb_build_object(
			'method', coalesce(e.method, s.method), 'paging', coalesce(e.paging, s.paging),
			'enabled', t.enabled, 'optional', t.optional, 'api', `+sourceJSON+` || jsonb_strip_nulls(jsonb_build_object(
				'cursor_path', e.cursor_path, 'more_path', e.more_path, 'total_path', e.total_path,
				'empty_statuses', e.empty_statuses)))
		from meta.etl_endpoint e
		join meta.etl_source s using (source)
		join meta.etl_task_config t using (task_code)
		left join meta.etl_endpoint parent on parent.entity = e.parent_entity
		where t.pipeline = $1 and $2 in ('', e.task_code, parent.task_code)
		order by e.parent_entity nulls first, e.entity`, pipeline, task)
	all, err := pgx.CollectRows(rows, pgx.RowTo[*Endpoint])

	var chosen []*Endpoint
	for _, e := range all {
		if e.IsGraphQL() {
			e.Source.ErrorsPath = cmp.Or(e.Source.ErrorsPath, "errors")
		}
		for _, child := range all {
			if child.Parent == e.Entity && child.Kind == Embedded {
				e.Embeds = append(e.Embeds, child)
			} else if child.Parent == e.Entity {
				e.Details = append(e.Details, child)
			}
		}
		if e.Kind != Embedded && (task == "" || e.Task == task) {
			chosen = append(chosen, e)
		}
	}
	if err == nil && task != "" && len(chosen) == 0 {
		err = window.Permanent(fmt.Errorf("%s has no row in meta.etl_endpoint: "+
			"declare it with etl.register_endpoint", task))
	}
	return chosen, err
}

// Windowed says whether the endpoint is asked for a stretch of time.
func (e *Endpoint) Windowed() bool { return e.StartParam != "" }

// OpenEnded says whether the endpoint takes a start and no end, so that it gives all that follows.
func (e *Endpoint) OpenEnded() bool { return e.Windowed() && e.EndParam == "" }

var graphQLQuery = regexp.MustCompile(`^\s*(#.*\s+)*(query\b[^{]*|fragment\b[^{]*)?\{`)

// IsGraphQL says whether the endpoint's parameter "query" is a GraphQL document.
func (e *Endpoint) IsGraphQL() bool {
	query := e.Params["query"]
	return len(query) > 0 && query[0] == '"' && graphQLQuery.MatchString(Text(query))
}

// KeyFields are the fields that make up a record's key. There is at least one.
func (e *Endpoint) KeyFields() []string {
	fields := strings.Split(e.KeyField, ",")
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

// Correction says where a wrong name is put right.
func (e *Endpoint) Correction(column string) string {
	return fmt.Sprintf("update meta.etl_endpoint set %s = '...' where entity = '%s'", column, e.Entity)
}

// fold is the spelling in which names are compared.
func fold(name string) string { return strings.ToLower(name) }
