-- The trigger on a task's table, for a statement outside a run. It is told of no rows, since collecting those would
-- slow every window. What the engine itself writes, as for a model that is refreshed by hand, is no edit.
create or replace function meta.note_edit()
returns trigger language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_context text;
begin
  get diagnostics v_context = pg_context;
  if not meta.is_engines_write(v_context) then
    perform meta.add_edit(tg_relid, p_is_deletion => tg_op in ('DELETE', 'TRUNCATE'));
  end if;
  return null;
end $$;
