-- Refuses a caller, such as a superuser, whose new tables a worker could not write.
create or replace function meta.check_may_create(p_table_name text)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if not pg_has_role(meta.owner_role(), current_user, 'usage') then
    raise exception '% would belong to %, and Strata''s role % could not fill it',
      p_table_name, current_user, meta.owner_role()
      using errcode = 'insufficient_privilege', hint = format('Run "set role %s" first.', meta.owner_role());
  end if;
end $$;
