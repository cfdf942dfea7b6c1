-- One round of short tries at the triggers of the given watches, each table in a transaction of its own. With
-- p_sweeps, also at any watch's optional ones, and at those that are left over. p_busy counts the tries that failed.
-- It has no search_path setting, which would forbid its commits.
create or replace procedure meta.settle_triggers(
  p_table_names text[], p_sweeps boolean, inout p_busy integer default 0)
language plpgsql as $$
declare
  v_item text;
begin
  p_busy := 0;
  foreach v_item in array p_table_names loop
    p_busy := p_busy + (not meta.install_triggers(v_item))::integer;
    commit and chain;
  end loop;
  foreach v_item in array
    array(select table_name from meta.etl_watch where is_active and (p_sweeps or table_name = any (p_table_names)))
  loop
    perform meta.add_optional_triggers(v_item);
    commit and chain;
  end loop;
  if not p_sweeps then
    return;
  end if;

  foreach v_item in array meta.surplus_statements() loop
    p_busy := p_busy + (not meta.drop_surplus(v_item))::integer;
    commit and chain;
  end loop;
end $$;
