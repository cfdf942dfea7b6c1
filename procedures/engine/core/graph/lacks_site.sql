create or replace function meta.lacks_site(p_table regclass, p_site_id bigint) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_found boolean;
begin
  execute format('select true from %s %s limit 1', p_table,
    case when meta.column_type(p_table, 'site_id') is not null then 'where site_id = $1' end)
  into v_found using p_site_id;
  return v_found is null;
end $$;

comment on function meta.lacks_site is 'Whether a table has no row of a site; or none at all, if it has no site_id.';
