-- Which of some views and routines (written name()) exist and are open to a console login, NULL being the
-- administrator.
-- What each takes is decided where it is for the database roles. The console then filters by site_id; a view without
-- that column is for those who have all sites or, if it is a pipeline's data, site 0. It selects "columns",
-- in which those that are kept from readers are NULL.
create or replace function meta.console_access(p_objects text[], p_login text)
returns table (object text, has_sites boolean, columns text)
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan set jit = off -- Every page calls it, and planning takes longer than running.
as $$
begin
  return query
  -- Materialised, since some plans would work out every table's right again for each object.
  with allowed as materialized (
    select t.relation from meta.table_rights as t
    where t.right_name in (select unnest(rights) from meta.console_login where name = p_login)
  )
  select o.name, a.attname is not null, coalesce((
    select string_agg(case when k.hidden_columns ? c.attname or c.attname = any (k.free_form_columns)
      then format('null::%s as ', format_type(c.atttypid, null)) else '' end || quote_ident(c.attname),
      ', ' order by c.attnum)
    from meta.etl_classified as k join pg_attribute as c on c.attrelid = k.table_oid
    where p_login is not null and k.table_oid = r.relation and c.attnum > 0 and not c.attisdropped
      and (k.hidden_columns <> '{}' or k.free_form_columns <> '{}')), '*')
  from unnest(p_objects) as o (name)
  cross join lateral (select case when o.name not like '%()' then to_regclass(o.name) end) as r (relation)
  left join pg_attribute as a on a.attrelid = r.relation and a.attname = 'site_id'
  left join meta.console_login as l on l.name = p_login
  where case
    when o.name like '%()' then p_login is null
      or (select right_name from meta.etl_access_rule where object_name = o.name) = any (l.rights)
    when r.relation is null then false
    when p_login is null then true
    when a.attname is not null or l.site_ids is null or 0 = any (l.site_ids) and o.name not like 'etl.%'
      then r.relation in (select relation from allowed)
  end;
end $$;
