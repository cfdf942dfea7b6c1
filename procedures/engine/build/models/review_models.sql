-- Derives again the outdated models of a pipeline, or of all. Each that changes its columns outdates those that read
-- it, and one that does not fit may do so after another has had its turn. One that is held up is left for next time.
create or replace function meta.review_models(p_pipeline text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_outdated text[] := meta.outdated_models(p_pipeline);
  v_held_up text[] := '{}';
  v_is_any_done boolean := false;
  v_name text;
begin
  if v_outdated = '{}' then
    return;
  elsif not meta.try_lock_graph() then
    return;
  end if;

  for round in 1 .. (select count(*) from meta.etl_model) + 1 loop
    foreach v_name in array v_outdated loop
      if not meta.review_model(v_name) then
        v_held_up := v_held_up || v_name;
      else
        v_is_any_done := true;
      end if;
    end loop;
    v_outdated := array(
      select name from unnest(meta.outdated_models(p_pipeline)) as name where name <> all (v_held_up));
    exit when v_outdated = '{}';
  end loop;
  perform etl.apply_rights() where v_is_any_done and not meta.is_deploying();
end $$;
