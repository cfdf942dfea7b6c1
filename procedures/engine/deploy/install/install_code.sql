-- Runs the procedure files, and returns the checksum of each deployed routine and view that exists afterwards.
create or replace function meta.install_code(p_files jsonb)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_views jsonb := (
    select jsonb_object_agg(routine, to_regclass(routine)::oid) from meta.etl_routine where routine not like '%)');
begin
  perform meta.install_routines(p_files, false);
  perform meta.review_models();

  -- A second round brings back what was dropped to make way for another, and recompiles the routines that were
  -- created with the row type of a view before that had to be dropped and made anew.
  if exists (select from meta.etl_routine where path is not null and meta.definition(routine) is null)
    or exists (select from jsonb_each_text(v_views) where to_regclass(key)::oid <> value::oid)
  then
    perform meta.install_routines(p_files, true);
    perform meta.review_models();
  end if;
  return (
    select jsonb_strip_nulls(jsonb_object_agg(routine, meta.checksum(meta.definition(routine))))
    from meta.etl_routine);
end $$;
