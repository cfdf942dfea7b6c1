create or replace function meta.check_target(p_target regclass, p_columns text[], p_has_sites boolean) returns void
language plpgsql stable set search_path = '' as $$
declare
  v_missing text;
begin
  select string_agg(c, ', ') into v_missing
  from unnest(p_columns || case when p_has_sites then 'site_id' end) c
  where c is not null and meta.column_type(p_target, c) is null;

  if v_missing is not null then
    raise undefined_column using
      message = format('%s has no column %s', p_target, v_missing),
      hint = 'Add the column in a migration, or correct its name.';
  end if;
end $$;

comment on function meta.check_target is 'Raises, naming them, unless a table has the columns that loading it needs.';
