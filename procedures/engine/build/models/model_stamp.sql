-- A checksum that moves when anything that a model was derived from may have changed: the views and functions under its
-- query, its sources' columns, keys and rights, its own table, its pipeline, or the engine.
create or replace function meta.model_stamp(p_model meta.etl_model)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp
-- It runs for every request. Planning it takes longer than running it, and the estimates would have it compiled.
set plan_cache_mode = force_generic_plan set jit = off as $$
begin
  return meta.checksum(concat(p_model.found_sources,
    (select row(time_zone, has_sites, (select min(site_id) from meta.etl_site where pipeline = name))
     from meta.etl_pipeline where name = p_model.pipeline),
    (select string_agg(concat(name, p.xmin, p.cmin), ' ' order by name, p.oid)
     from unnest(p_model.objects || 'meta.derive_model(text,text)'::text) as name
     left join lateral ( -- A new function of the same name may take over the call.
       select oid, xmin, cmin from pg_proc
       where proname = (select proname from pg_proc where oid = meta.find_routine(name)) offset 0) as p on true
     where name like '%)'),
    (select string_agg(concat_ws(' ', name, c.oid, c.relkind, row_security_active(c.oid),
        has_table_privilege(c.oid, 'trigger'),
        (select concat(xmin, ':', cmin) from pg_rewrite where ev_class = c.oid and rulename = '_RETURN'),
        (select conkey from pg_constraint where conrelid = c.oid and contype = 'p'),
        case when current_setting('citus.version', true) is not null then meta.shard_writers(name) end,
        meta.table_layout(c.oid)), ' ' order by name)
     from unnest(p_model.objects || p_model.table_name) as name
     left join lateral (select oid, relkind from pg_class where oid = meta.find_table(name) offset 0) as c on true
     where name not like '%)')));
end $$;
