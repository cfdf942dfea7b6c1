package console

import "encoding/json"

const (
	catalog      = "etl.catalog"
	versions     = "etl.versions"
	lineage      = "etl.console_lineage"
	tasks        = "meta.console_tasks"
	taskVersions = "meta.console_task_versions"

	toTask = "/data/task?task=${task_code}"
)

var dataLinks = map[string]string{
	"table_name": "/data/table?table=${table_name}",
	"task_code":  toTask,
	"routine":    "/data/routine?routine=${routine}",
	"version":    "/data/routine?routine=${routine_name}&name=${version}",
}

var dataMap = &section{ID: "data", pages: []*page{
	{ID: "data", Picker: "search", prepare: addHeadings, blocks: []block{
		{ID: "tables", Kind: "table", Style: "cards", pageRows: 25, links: dataLinks,
			source: source{view: catalog, sql: `
			select table_name, comment, layer, estimated_rows, bytes, refreshed_at
			from v where ` + hasAllWords("table_name, comment, task_code") + `
			order by table_name <> lower(@q), task_code is null,
				array_position('{ADS,INDEX,DM,DWS,DWD,DIM,ODS,STG}', layer), table_name`}},
		// A column is also found by the heading that the pages give it. Its table's name alone does not find it.
		{ID: "matches", Kind: "table", Style: "cards", optional: true, links: dataLinks,
			source: source{view: catalog, sql: `
			, headings as materialized (select @headings::jsonb as of_column)
			select table_name, c.name as column_name, c.type as column_type, c.comment
			from v, jsonb_to_recordset(columns) as c (name text, type text, comment text), headings,
				concat_ws(' ', c.name, c.comment, of_column ->> c.name) as own_words
			where @q <> '' and ` + hasAllWords("table_name, own_words") + `
				and lower(own_words) like any (meta.search_patterns(split_part(@q, '.', -1)))
			order by c.name <> translate(split_part(lower(@q), '.', -1), ' ', '_'), strpos(lower(@q), table_name) = 0,
				table_name, c.name`}},
	}},
	{ID: "data/table", parent: "data", heading: "table_title", blocks: []block{
		{ID: "table", Kind: "facts", links: dataLinks, source: source{view: catalog, sql: `
			select table_name as table_title, comment, layer, task_code, estimated_rows, bytes, refreshed_at,
				case when is_stale then 'stale' when refreshed_at is not null then 'fresh' end as status
			from v where table_name = @table`}},
		{ID: "neighbours", Kind: "graph", optional: true, links: dataLinks, source: source{view: lineage, sql: `
			, graph as materialized (select * from v)
			select table_name, part, is_input, is_view, to_jsonb(
				case part when 'itself' then sources when 'downstream' then array[@table] else '{}' end) as sources
			from graph, lateral (
				select 'itself' where table_name = @table
				union all select 'downstream' where @table = any (sources)
				union all select 'upstream'
				where table_name in (select unnest(sources) from graph where table_name = @table)
			) as p (part)
			order by part desc, position, table_name`}},
		{ID: "columns", Kind: "table", pageRows: 100, source: source{view: catalog, sql: `
			select c.name as column_name, c.type as column_type, c.comment
			from v, rows from (jsonb_to_recordset(columns) as (name text, type text, comment text)) with ordinality as c
			where table_name = @table order by c.ordinality`}},
	}},
	{ID: "data/lineage", blocks: []block{
		{ID: "lineage", Kind: "graph", links: dataLinks, source: source{view: lineage, sql: `
			select table_name, split_part(table_name, '.', 2) as node, pipeline, layer as part,
				to_jsonb(sources) as sources, is_input, is_view
			from v where pipeline is not null
			order by pipeline desc, position, is_view, is_input,
				case when sources = '{}' then first_reader end, table_name`}},
	}},

	{ID: "data/tasks", Picker: "search", blocks: []block{
		{ID: "tasks", Kind: "table", Style: "cards", pageRows: 25, links: dataLinks, source: source{view: tasks, sql: `
			select task_code, kind as task_kind, pipeline as pipeline_name, layer, description as comment
			from v where ` + hasAllWords("task_code, kind, pipeline, description, targets") + ` order by task_code`}},
	}},
	{ID: "data/task", parent: "data/tasks", heading: "task_title", blocks: []block{
		{ID: "task", Kind: "facts", links: dataLinks, source: source{view: tasks, sql: `
			select task_code as task_title, description as comment, kind as task_kind, pipeline as pipeline_name, layer,
				case when enabled then 'enabled' else 'paused' end as status, targets[1] as table_name
			from v where task_code = @task`}},
		{ID: "query", Kind: "code", optional: true, source: source{view: tasks, sql: `
			select query as source from v where task_code = @task and query is not null`}},
		{ID: "tracing", Kind: "table", Style: "cards", optional: true, pageRows: 50, links: dataLinks,
			source: source{view: "etl.models", sql: `
				select source as table_name, traced_by, explanation, suggested_index from v where task_code = @task`}},
		settings("endpoint"), settings("api"), settings("copy"), settings("mapping"),
		{ID: "fields", Kind: "table", optional: true, pageRows: 100, source: source{view: "meta.etl_field", sql: `
			select column_name, api_field, reader, 'need_' || need as need from v where task_code = @task order by 1`}},
		{ID: "source", Kind: "code", optional: true, source: source{view: taskVersions, sql: `
			select source from v where task_code = @task order by version = @name desc, is_current desc limit 1`}},
		{ID: "rules", Kind: "table", Style: "cards", optional: true, source: source{view: "meta.etl_check", sql: `
			select check_name, case when blocking then 'blocks' else 'reports' end as effect,
				coalesce(description, kind) as comment, query
			from v where task_code = @task order by 1`}},
		settings("declaration"),
		{ID: "history", Kind: "table", optional: true,
			links: map[string]string{"version": "/data/task?task=${task}&name=${version}"},
			source: source{view: taskVersions, sql: `
				select version, ` + versionStatus + `, release_id, deployed_at, author
				from v where task_code = @task order by deployed_at desc nulls first`}},
		{ID: "runs", Kind: "table", Style: "cards", pageRows: 10, links: runLinks,
			source: source{view: runs, everySite: true, sql: `
				select run_id, pipeline, site_id, status, started_at, window_start, window_end, loaded_count,
					extract(epoch from duration) as duration, ` + maskedError + `
				from v where task_code = @task order by run_id desc`}},
	}},

	{ID: "data/routines", Picker: "search", blocks: []block{
		{ID: "routines", Kind: "table", Style: "cards", pageRows: 25, links: dataLinks,
			source: source{view: "meta.console_routines", sql: `
			select routine, tasks, versions, deployed_at from v
			where ` + hasAllWords("routine, tasks") + ` order by tasks is null, routine`}},
	}},
	{ID: "data/routine", parent: "data/routines", heading: "routine_title", blocks: []block{
		{ID: "routine", Kind: "facts", source: source{view: versions, sql: `
			select split_part(routine, '(', 1) as routine_title, version, ` + versionStatus + `, deployed_at, author,
				file ` + chosenVersion}},
		{ID: "source", Kind: "code", source: source{view: versions, sql: "select source " + chosenVersion}},
		{ID: "history", Kind: "table", links: dataLinks, source: source{view: versions, sql: `
			select version, routine as routine_name, ` + versionStatus + `, release_id, deployed_at, author
			from v where ` + chosenRoutine + ` order by deployed_at desc nulls first`}},
	}},
}}

// A routine is chosen by its signature or by its task, and a version of it by its checksum.
const (
	chosenRoutine = "routine = coalesce(nullif(@routine, ''), meta.routine_of_task(@task))"
	chosenVersion = "from v where " + chosenRoutine +
		" and @name in ('', version) order by is_current desc, deployed_at desc limit 1"
	versionStatus = "case when drift then 'hot_fix' when is_current then 'current' else 'replaced' end as status"
)

// hasAllWords is the condition that some columns, taken together, have every word of the search.
func hasAllWords(columns string) string {
	return "lower(concat_ws(' ', " + columns + ")) like all (meta.search_patterns(@q))"
}

// addHeadings gives the page a JSON object with each column's headings, in both languages.
func addHeadings(v *visit) error {
	byColumn := map[string]string{}
	for name, field := range fields() {
		byColumn[name] = field[english] + " " + field[chinese]
	}
	text, err := json.Marshal(byColumn)
	v.args["headings"] = string(text)
	return err
}

// settings lists one part of how a task was declared.
func settings(part string) block {
	return block{ID: part, Kind: "settings", optional: true, source: source{view: "meta.console_task_settings", sql: `
		select setting, value as setting_value from v
		where task_code = @task and part = '` + part + `' order by position`}}
}
