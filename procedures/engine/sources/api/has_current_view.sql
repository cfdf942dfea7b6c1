create or replace function meta.has_current_view(p_entity text)
returns boolean
language sql stable
set search_path = pg_catalog, pg_temp
as $$
  select exists (
    select from pg_class c
    where c.oid = to_regclass(format('ods.%I', p_entity || '_current')) and c.relkind = 'v'
      and starts_with(obj_description(c.oid, 'pg_class'), format('One row per record of ods.%s that', p_entity)))
$$;

comment on function meta.has_current_view is
  'Whether ods.<entity>_current exists and is the view that Strata made, as against something of a user''s.';
