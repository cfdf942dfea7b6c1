create or replace function etl.set_rights(role regrole, rights text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.check_name('right', name, '{enqueuer,reader,pay,manage_pay}') from unnest(rights) as name;
  if pg_has_role(role, meta.owner_role(), 'usage') then
    raise exception 'the role % owns the warehouse, so rights cannot limit it', role
      using errcode = 'invalid_parameter_value';
  elsif 'manage_pay' = any (rights) and not 'pay' = any (rights) then
    raise exception 'the right manage_pay adds to pay: give that too' using errcode = 'invalid_parameter_value';
  end if;
  insert into meta.etl_role_right (role_id, rights) values (role, coalesce(set_rights.rights, '{}'))
  on conflict on constraint etl_role_right_pkey do update set rights = excluded.rights;
  perform etl.apply_rights();
end $$;
comment on function etl.set_rights is
  'Gives an existing role exactly these rights, of enqueuer, reader, pay and manage_pay, now and on what later '
  'deploys add.';
