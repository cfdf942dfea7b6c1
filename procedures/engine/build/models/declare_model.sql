-- One try at etl.register_model.
create or replace function meta.declare_model(
  name text, query text, pipeline text, lag interval, unique_key text[], description text, layer text, time_column text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_name text := meta.model_name(name);
  v_query text := btrim(regexp_replace(query, ';(\s|;|--[^\n]*)*$', ''), e' \t\r\n');
  v_pipeline text;
  v_model meta.etl_model;
  v_is_changed boolean;
begin
  if coalesce(v_query, '') = '' then
    raise exception 'the model % needs a query', v_name using errcode = 'invalid_parameter_value';
  end if;
  perform meta.lock_graph(), meta.lock_model(v_name);
  select * into v_model from meta.etl_model as m where m.table_name = v_name;
  v_pipeline := coalesce(pipeline, v_model.pipeline, meta.default_pipeline());
  perform meta.check_name('pipeline', v_pipeline, array(select p.name from meta.etl_pipeline as p));
  if v_model.table_name is null then
    perform meta.add_model(v_name, v_pipeline);
  elsif v_model.pipeline <> v_pipeline then
    raise exception 'the model % belongs to the pipeline %: drop it first to move it', v_name, v_model.pipeline
      using errcode = 'duplicate_object';
  end if;

  update meta.etl_model as m
  set query = v_query, unique_key = nullif(unique_key, '{}'), stamp = null, found_sources = '{}'
  where m.table_name = v_name and (m.query, m.unique_key) is distinct from (v_query, nullif(unique_key, '{}'));
  v_is_changed := meta.derive_model(v_name, time_column);
  v_model := meta.model(v_name);
  if description is not null or v_model.table_oid is not null and meta.is_deploying() then
    execute format('comment on table %s is %L', v_name, description);
  end if;

  -- Models that read this one are fitted to its columns before the graph is linked.
  perform meta.review_readers(v_name) where not meta.is_deploying();
  perform etl.register_task(
    code => v_model.task_code, pipeline => v_pipeline, grain => 'keys', procedure => v_model.procedure,
    target => v_name,
    layer => coalesce(layer,
      (select l.layer from meta.layers as l where l.layer = upper((parse_ident(v_name))[1])), 'DM'),
    depends_on => meta.model_dependencies(v_name), aliases => array[upper(v_name)], description => description,
    lag => coalesce(lag, '0'), time_column => time_column);
  perform etl.mark_stale(v_model.task_code) where v_is_changed;

  update meta.etl_watch as w set is_active = true, has_triggers = false
  where not w.is_active and not w.is_declared
    and w.table_name in (select s.source from meta.etl_model_source as s where s.model = v_name);
  perform meta.settle_model_watches(v_name) where not meta.is_deploying();
end $$;
