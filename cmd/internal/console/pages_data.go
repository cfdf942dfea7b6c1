package console

const (
	catalog  = "etl.catalog"
	versions = "etl.versions"
)

var dataLinks = map[string]string{
	"table_name": "/data/table?table=${table_name}",
	"routine":    "/data/routine?routine=${routine}",
	"version":    "/data/routine?routine=${routine_name}&name=${version}",
}

var dataMap = &section{ID: "data", pages: []*page{
	{ID: "data", Picker: "search", blocks: []block{
		{ID: "tables", Kind: "table", Style: "cards", pageRows: 25, links: dataLinks, source: source{view: catalog, sql: `
			select table_name, comment, layer, estimated_rows, bytes, refreshed_at
			from v where strpos(lower(concat_ws(' ', table_name, comment, task_code)), lower(@q)) > 0
			order by task_code is null, array_position('{ADS,INDEX,DM,DWS,DWD,DIM,ODS,STG}', layer), table_name`}},
		{ID: "matches", Kind: "table", Style: "cards", optional: true, links: dataLinks, source: source{view: catalog, sql: `
			select table_name, c.name as column_name, c.type as column_type, c.comment
			from v, jsonb_to_recordset(columns) as c (name text, type text, comment text)
			where @q <> '' and strpos(lower(concat_ws(' ', c.name, c.comment)), lower(@q)) > 0 order by table_name, c.name`}},
	}},
	{ID: "data/table", parent: "data", heading: "table_title", blocks: []block{
		{ID: "table", Kind: "facts", links: map[string]string{"task_code": "/data/routine?task=${task_code}"}, source: source{view: catalog, sql: `
			select table_name as table_title, comment, layer, task_code, estimated_rows, bytes, refreshed_at,
				case when is_stale then 'stale' when refreshed_at is not null then 'fresh' end as status
			from v where table_name = @table`}},
		{ID: "neighbours", Kind: "graph", optional: true, links: dataLinks, source: source{view: "etl.console_lineage", sql: `
			select table_name, part, to_jsonb(case part when 'itself' then sources when 'downstream' then array[@table] else '{}' end) as sources, is_input
			from v, lateral (select case when table_name = @table then 'itself' when @table = any (sources) then 'downstream'
				when table_name in (select unnest(sources) from v where table_name = @table) then 'upstream' end) as p (part)
			where part is not null order by part desc, position, table_name`}},
		{ID: "columns", Kind: "table", pageRows: 100, source: source{view: catalog, sql: `
			select c.name as column_name, c.type as column_type, c.comment
			from v, rows from (jsonb_to_recordset(columns) as (name text, type text, comment text)) with ordinality as c
			where table_name = @table order by c.ordinality`}},
	}},
	{ID: "data/lineage", blocks: []block{
		{ID: "lineage", Kind: "graph", links: dataLinks, source: source{view: "etl.console_lineage", sql: `
			select table_name, split_part(table_name, '.', 2) as node, pipeline, layer as part, to_jsonb(sources) as sources, is_input
			from v order by pipeline desc, position, is_input, case when sources = '{}' then first_reader end, table_name`}},
	}},
	{ID: "data/routines", Picker: "search", blocks: []block{
		{ID: "routines", Kind: "table", Style: "cards", pageRows: 25, links: dataLinks, source: source{view: "meta.console_routines", sql: `
			select routine, tasks, versions, deployed_at from v
			where strpos(lower(concat_ws(' ', routine, tasks)), lower(@q)) > 0 order by tasks is null, routine`}},
	}},
	{ID: "data/routine", parent: "data/routines", heading: "routine_title", blocks: []block{
		{ID: "routine", Kind: "facts", source: source{view: versions, sql: `
			select split_part(routine, '(', 1) as routine_title, version, ` + versionStatus + `, deployed_at, author, file ` + chosenVersion}},
		{ID: "source", Kind: "code", source: source{view: versions, sql: "select source " + chosenVersion}},
		{ID: "history", Kind: "table", links: dataLinks, source: source{view: versions, sql: `
			select version, routine as routine_name, ` + versionStatus + `, release_id, deployed_at, author
			from v where ` + chosenRoutine + ` order by deployed_at desc nulls first`}},
	}},
}}

// A routine is chosen by its signature or by its task, and a version of it by its checksum.
const (
	chosenRoutine = "routine = coalesce(nullif(@routine, ''), meta.routine_of_task(@task))"
	chosenVersion = "from v where " + chosenRoutine + " and @name in ('', version) order by is_current desc, deployed_at desc limit 1"
	versionStatus = "case when drift then 'hot_fix' when is_current then 'current' else 'replaced' end as status"
)
