-- meta.read_query for a model, with the tables that only running it shows. It leaves no lock on what the query reads.
create or replace function meta.examine_model(p_model meta.etl_model)
returns meta.model_query language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_query meta.model_query;
  v_found text[] := array(
    select name from unnest(p_model.found_sources) as name where meta.find_table(name) is not null);
begin
  begin
    v_query := meta.read_query(p_model.query);
    v_query.reveals_hidden := meta.query_reveals('pg_temp.strata_query'::text::regclass);
    raise sqlstate 'ST006'; -- Undoes the temporary view.
  exception when sqlstate 'ST006' then
    null;
  end;
  if v_query.columns = '{}' then
    raise exception 'the query of the model % has no column', p_model.table_name
      using errcode = 'invalid_object_definition';
  elsif array(select name from unnest(v_query.columns)) && '{tableoid,xmin,cmin,xmax,cmax,ctid}' then
    raise exception 'no table can have a column named tableoid, xmin, cmin, xmax, cmax or ctid: '
      'give that of the model % another name, with "as"', p_model.table_name using errcode = 'duplicate_column';
  elsif p_model.table_name = any (v_query.tables) then
    raise exception 'dependency cycle: the model % reads itself', p_model.table_name
      using errcode = 'invalid_object_definition';
  elsif exists (select from unnest(v_query.objects) as name where name like 'pg\_temp%') or exists (
    select from unnest(v_query.tables) as name join pg_class as c on c.oid = to_regclass(name)
    where c.relpersistence = 't')
  then
    raise exception 'the model % reads something temporary, which no worker could see', p_model.table_name
      using errcode = 'invalid_object_definition';
  end if;

  if v_query.is_opaque then
    v_found := v_found || meta.tables_read_by(p_model.query);
  end if;
  v_query.hidden_tables := array(
    select distinct name from unnest(v_query.hidden_tables || v_found) as name
    where name <> p_model.table_name order by 1);
  v_query.objects := array(select distinct unnest(v_query.objects || v_query.hidden_tables) order by 1);
  return v_query;
end $$;
