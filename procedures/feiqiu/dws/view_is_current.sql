create or replace function dws.view_is_current(p_view regclass, p_site_id bigint)
returns boolean language plpgsql set search_path = '' as $$
declare
  v_is_current boolean;
begin
  if not (select relispopulated from pg_catalog.pg_class where oid = p_view) then
    return false;
  end if;
  execute format($sql$
    select array(select (v.*)::text from %s as v where site_id = $1 order by 1)
      = array(select (v.*)::text from (%s) as v where site_id = $1 order by 1)$sql$,
    p_view, rtrim(pg_get_viewdef(p_view), ';'))
  into v_is_current using p_site_id;
  return v_is_current;
end $$;
comment on function dws.view_is_current is 'Whether a materialised view has the rows that its query gives for a site.';
