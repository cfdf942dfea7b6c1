-- Keeps why a run gives up its slices, for etl.models.
-- An error that is about the moment, and not the rows, is passed on.
create or replace function meta.note_fallback(p_model meta.etl_model, p_state text, p_message text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_state ~ '^(40|53|55P03|57|58)' then
    raise exception '%', p_message using errcode = p_state;
  end if;
  -- The state alone: the message may quote a row.
  update meta.etl_model set fallback = p_state
  where table_name = (
    select table_name from meta.etl_model where table_name = p_model.table_name and fallback is distinct from p_state
    for no key update skip locked);
end $$;
