-- Refuses to give a table the row policies that limit a role to its sites, if Citus has spread it.
create or replace function meta.check_not_distributed(p_table regclass)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if meta.is_distributed(p_table) then
    raise exception '% is distributed, and Citus cannot limit a role to its sites', p_table
      using errcode = 'feature_not_supported',
        hint = 'Give these people console logins instead of the rights reader and pay.';
  end if;
end $$;
