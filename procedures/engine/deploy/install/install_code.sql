-- Runs the procedure files, and returns the checksum of each deployed routine and view that exists afterwards.
create or replace function meta.install_code(p_files jsonb)
returns jsonb language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_installed jsonb;
  v_views jsonb := (
    select jsonb_object_agg(routine, to_regclass(routine)::oid) from meta.etl_routine where routine not like '%)');
begin
  perform meta.install_routines(p_files, false);
  perform meta.review_models();
  v_installed := (select jsonb_object_agg(routine, checksum) from meta.live_routines() where checksum is not null);

  -- A second round brings back what was dropped to make way for another, and recompiles the routines that were
  -- created with the row type of a view before that had to be dropped and made anew.
  if exists (select from meta.etl_routine where path is not null and not v_installed ? routine)
    or exists (select from jsonb_each_text(v_views) where to_regclass(key)::oid <> value::oid)
  then
    perform meta.install_routines(p_files, true);
    perform meta.review_models();
    v_installed := (select jsonb_object_agg(routine, checksum) from meta.live_routines() where checksum is not null);
  end if;
  return v_installed;
end $$;
