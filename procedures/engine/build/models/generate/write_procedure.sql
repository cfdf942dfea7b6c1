-- Gives a model's procedure its body, and keeps that as a version. In a deploy, the release does the latter.
create or replace function meta.write_procedure(p_model meta.etl_model, p_body text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_routine text := p_model.procedure || '(bigint,text[])';
  v_zone text := (meta.site(p_model.pipeline, null)).time_zone;
begin
  if exists (
    select from pg_proc
    where oid = to_regprocedure(v_routine) and prosrc = p_body and 'TimeZone=' || v_zone = any (proconfig))
  then
    return;
  end if;
  -- Its queries run once, and merely explaining a costly one would load the compiler.
  execute format($sql$
    create or replace procedure %s(p_site_id bigint default 0, p_keys text[] default null) language plpgsql
    set search_path = public, pg_temp set timezone = %L set datestyle = 'ISO, YMD' set intervalstyle = postgres
    set standard_conforming_strings = on set jit = off as %L$sql$, p_model.procedure, v_zone, p_body);
  execute format('comment on procedure %s is %L',
    v_routine, format('Makes %s equal to its query.', p_model.table_name));

  insert into meta.etl_routine (routine, name, source, path)
  values (v_routine, (parse_ident(p_model.procedure))[2], 'model', 'the model ' || p_model.table_name)
  on conflict do nothing;
  if not meta.is_deploying() then
    with versioned as (
      update meta.etl_routine set checksum = meta.checksum(meta.definition(routine)), hot_fix = null
      where routine = v_routine returning *
    )
    insert into meta.etl_routine_version (routine, checksum, definition, path, release_id)
    select routine, checksum, meta.definition(routine), path, (select max(release_id) from meta.etl_release)
    from versioned;
  end if;
end $$;
