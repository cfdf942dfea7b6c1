-- The marks that a change to a task or a watched table means for its readers at one site. meta.mark_readers describes
-- the arguments.
create or replace function meta.marks_for(
  p_source text, p_site meta.etl_site, p_span tstzmultirange, p_keys text[], p_only_built boolean)
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Every window calls it, and planning takes longer than running.
as $$
declare
  c_long_list constant integer := 1000;
  v_reader meta.readers;
  v_mark meta.etl_mark;
begin
  v_mark.site_id := p_site.site_id;
  v_mark.source := p_source;
  v_mark.only_built := p_only_built;
  v_mark.is_rebuild := false;

  for v_reader in select * from meta.readers where source = p_source and pipeline = p_site.pipeline loop
    v_mark.task_code := v_reader.task_code;
    if v_reader.reaches_all then
      v_mark.reach_function := null;
      v_mark.keys := null;
      v_mark.span := '{(,)}';
      return next v_mark;
      continue when not v_reader.is_windowed; -- Otherwise the change may also bring days that are not built.
    end if;
    v_mark.reach_function := v_reader.reach_function;
    v_mark.keys := case when v_reader.grain = 'keys' or v_reader.reach_function is not null then p_keys end;
    v_mark.span := case when v_reader.is_windowed and v_reader.reach_days > 0
      then meta.widen(p_span, v_reader.grain, p_site, v_reader.reach_days) else p_span end;
    continue when v_reader.is_windowed and coalesce(isempty(p_span), true) and v_mark.keys is null;

    -- A reader that has never run needs all keys, which is quicker said than listed.
    if v_reader.grain = 'keys' and cardinality(p_keys) > c_long_list then
      v_mark.keys := (
        select p_keys from meta.etl_cursor where task_code = v_mark.task_code and site_id = v_mark.site_id);
    end if;
    return next v_mark;
  end loop;
end $$;
