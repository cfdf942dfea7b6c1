-- Why Strata's role cannot read all that it needs of a watched table that exists, for meta.watch_faults.
create or replace function meta.read_faults(p_table_name text, p_table regclass)
returns table (cause text, advice text) language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_policies record;
begin
  if not has_table_privilege(p_table, 'select') then
    return query
    select 'it may not be read', format('have its owner run: grant select on %s to %I;', p_table, current_user)
    where not has_any_column_privilege(p_table, 'select') or exists (
      select from pg_attribute
      where attrelid = p_table and not has_column_privilege(p_table, attnum, 'select') and attname in (
        select name from meta.captured_columns(p_table_name)
        union all
        select unnest(parent_columns) from meta.etl_watch where parent = p_table_name));
  end if;
  if not row_security_active(p_table) then
    return;
  end if;

  select bool_or(polpermissive and shows_all) as shows_all, bool_or(not polpermissive and not shows_all) as restricts
  into v_policies
  from pg_policy, lateral (select pg_get_expr(polqual, polrelid) = 'true') as q (shows_all)
  where polrelid = p_table and polcmd in ('r', '*')
    and exists (select from unnest(polroles) as r where case r when 0 then true else pg_has_role(r, 'usage') end);
  cause := 'its row policies may hide rows';
  if v_policies.restricts then
    advice := format('have a superuser run: alter role %I bypassrls;', current_user);
    return next;
  elsif v_policies.shows_all is not true then
    advice := format('have its owner run: create policy strata_reads_all on %s for select to %I using (true);',
      p_table, current_user);
    return next;
  end if;
end $$;
