create or replace function etl.require_right(right_name text, variadic objects text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.check_name('right', coalesce(right_name, 'reader'), '{enqueuer,reader,pay,manage_pay,recorder}');
  insert into meta.etl_access_rule as r
  select distinct case when name like '%()' then meta.qualified(rtrim(name, '()'))::regproc::text || '()'
    else meta.qualified(name)::regclass::text end, require_right.right_name
  from unnest(objects) as name
  on conflict on constraint etl_access_rule_pkey do update set right_name = excluded.right_name
  where r.right_name is distinct from excluded.right_name;
  if found then
    perform meta.note_ruling(array(
      select meta.qualified(name)::regclass from unnest(objects) as name where name not like '%()'));
  end if;
  if not meta.is_deploying() then
    perform etl.apply_rights();
  end if;
end $$;
comment on function etl.require_right is
  'Declares the right that tables, views or routines (written name()) take: enqueuer, reader, pay, manage_pay,'
  ' recorder (console logins only), or NULL for the owner alone.';
