-- Works out a model's table, sources and procedure from its query, unless nothing that they rest on has changed. Says
-- whether it would now give other rows, or go about them otherwise. The caller then makes it stale, and links the
-- graph.
create or replace function meta.derive_model(p_table_name text, p_time_column text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
-- The settings that its procedure has, since they decide how literals are read. The zone is set below.
set timezone = 'UTC' set datestyle = 'ISO, YMD' set intervalstyle = postgres as $$
declare
  v_was meta.etl_model := meta.model(p_table_name);
  v_model meta.etl_model := v_was;
  v_query meta.model_query;
  v_traces meta.model_trace[];
  v_chosen meta.model_trace[];
  v_body text;
  v_was_as_generated boolean;
  v_old_layout text;
begin
  if v_was.stamp = meta.model_stamp(v_was) and v_was.error is null and v_was.held_up_by is null
    and p_time_column is not distinct from (select time_column from meta.etl_table where table_name = p_table_name)
  then
    return false;
  end if;
  perform meta.lock_model(p_table_name);
  perform set_config('timezone', (meta.site(v_model.pipeline, null)).time_zone, true);

  v_query := meta.examine_model(v_model);
  v_model.gathered_tables := meta.gathered_tables(v_model, v_query);
  v_old_layout := meta.table_layout(v_model.table_oid);
  v_model.table_oid := meta.fit_model_table(v_model, v_query.columns);
  perform meta.check_column(v_model.table_oid, name) from unnest(v_model.unique_key) as name;
  v_model.columns := array(select name from unnest(v_query.columns));
  v_model.objects := v_query.objects;
  v_model.reads_clock := v_query.reads_clock;
  v_model.is_read_anew := v_query.outside_call is not null
    or exists (
      select from unnest(v_query.tables || v_query.hidden_tables) as t where meta.capture_obstacle(t) is not null);
  -- A key that is unique across sites may pass from one to another, which takes one run that writes both.
  v_model.is_by_site := (meta.describe_table(v_model.table_oid)).site_column is not null
    and coalesce('site_id' = any (v_model.unique_key), true)
    and (select has_sites from meta.etl_pipeline where name = v_model.pipeline);

  v_traces := case when v_model.is_read_anew or v_query.reads_clock or v_query.is_opaque then '{}'
    else meta.trace_query(v_query, v_query.hidden_tables) end;
  v_model.gather_traces := '{}';
  if v_model.gathered_tables <> '{}' then
    -- Which rows the query itself needs can be proved also where a change cannot be traced.
    v_model.gather_traces := array(
      select t from unnest(case when v_traces = '{}' or v_query.hidden_tables <> '{}'
        then meta.trace_query(v_query, '{}') else v_traces end) as t
      where t.source = any (v_model.gathered_tables) and t.path = '{}');
    -- A way through a distributed table would search every node.
    v_traces := array(select t from unnest(v_traces) as t where not t.path && v_model.gathered_tables);
  end if;
  v_chosen := array(
    select t from meta.best_traces(
      array(select a from unnest(v_traces) as a where not (v_model.is_by_site and a.slice_column = 'site_id')),
      v_query.columns) as t);
  v_model.slice_columns := array(select distinct slice_column from unnest(v_chosen) order by 1);
  v_model.is_by_time := p_time_column is not null or (
    select count(*) = 1 and bool_and(name in (select slice_column from unnest(v_chosen) where is_by_time))
    from unnest(v_query.columns) where slice_type ~ '^(date|timestamp)');

  perform meta.store_model_sources(v_model, v_query, v_traces, v_chosen);
  v_body := meta.procedure_body(v_model, v_query, v_traces, v_chosen);
  v_was_as_generated := meta.is_as_generated(v_model);
  perform meta.write_procedure(v_model, v_body);
  perform meta.drop_model_indexes(v_model);
  perform meta.add_model_indexes(v_model) where v_model.is_by_site;

  update meta.etl_model set
    table_oid = v_model.table_oid, columns = v_model.columns, slice_columns = v_model.slice_columns,
    is_by_site = v_model.is_by_site, is_by_time = v_model.is_by_time, reads_clock = v_model.reads_clock,
    is_read_anew = v_model.is_read_anew, objects = v_model.objects, stamp = meta.model_stamp(v_model),
    meaning = meta.model_meaning(v_model, v_query, v_chosen), error = null, held_up_by = null, fallback = null,
    covered_runs = null, gathered_tables = v_model.gathered_tables, gather_traces = v_model.gather_traces
  where table_name = p_table_name
  returning * into v_model;
  -- The procedure quotes the query, comments and all. With the same meaning, its new text restates nothing.
  perform meta.read_code(v_model.procedure) where v_was_as_generated and v_model.meaning = v_was.meaning;
  perform meta.link_model_watches(p_table_name);
  -- A column that was altered by hand has its type back, but not its values.
  return v_model.meaning is distinct from v_was.meaning or v_was.error is not null or v_was.held_up_by is not null
    or v_old_layout is distinct from meta.table_layout(v_model.table_oid);
end $$;
