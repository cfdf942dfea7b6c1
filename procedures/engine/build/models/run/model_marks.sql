-- The marks that entries of a table's log mean for the models that read it. A key is the table's name and the needed
-- columns of a changed row; the model's procedure works out the slices, in its own zone and from the tables as they
-- are then.
create or replace function meta.model_marks(p_table_name text, p_entries meta.etl_change[])
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp
-- Planning takes longer than running, and the estimates for its functions would have it compiled.
set plan_cache_mode = force_generic_plan set jit = off
as $$
declare
  c_most_keys constant integer := 50000;
  v_site_column text := (meta.describe_table(meta.find_table(p_table_name))).site_column;
  v_source record;
  v_mark meta.etl_mark;
  v_needed text[];
begin
  v_mark.source := p_table_name;
  v_mark.span := '{(,)}';
  v_mark.only_built := false;
  v_mark.is_rebuild := false;

  for v_source in
    select m.task_code, m.pipeline, s.columns, p.has_sites and (s.is_within_site or not m.is_by_site) as goes_by_site
    from meta.etl_model_source as s
    join meta.etl_model as m on m.table_name = s.model
    join meta.etl_pipeline as p on p.name = m.pipeline
    where s.source = p_table_name and s.is_captured
  loop
    v_mark.task_code := v_source.task_code;
    v_needed := v_source.columns || 'strata exact'::text;

    for v_mark.site_id, v_mark.keys in
      with entry as materialized (
        select rows::json, task_code, site_id,
          v_source.columns is not null and (rows::json -> 0)::jsonb ?& v_needed as is_traced
        from unnest(p_entries) where coalesce(task_code = v_source.task_code, true)
      ), change (site_id, key) as (
        select case when v_source.goes_by_site then r.value ->> v_site_column end,
          case when e.is_traced then p_table_name || ' ' || (
            select jsonb_object_agg(name, r.value -> name) from unnest(v_source.columns) as name) end
        from entry as e, json_array_elements(e.rows) as r
        where e.is_traced or v_source.goes_by_site
        union
        select site_id::text, null from entry where rows is null or not is_traced and not v_source.goes_by_site
      ), site as (
        select site_id, min(site_id) over () as first_site_id from meta.etl_site where pipeline = v_source.pipeline
      ), routed (site_id, key) as (
        -- A row of no site may bear on all. One of a site that the pipeline lacks is the first site's.
        select s.site_id, c.key from change as c, site as s where c.site_id is null
        union all
        select coalesce(s.site_id, (select min(first_site_id) from site)), c.key
        from change as c left join site as s on s.site_id = c.site_id::numeric where c.site_id is not null
      )
      select site_id, case when count(key) = count(*) and count(*) <= c_most_keys then array_agg(key) end
      from routed where site_id is not null group by site_id
    loop
      return next v_mark;
    end loop;
  end loop;
end $$;
