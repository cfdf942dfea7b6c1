-- The guess whether a column is personal: by its name, it holds phone numbers.
create or replace function meta.sounds_personal(p_name text, p_type oid)
returns boolean language sql immutable as $$
  select p_name ~* 'mobile|phone|手机|电话' and p_name !~* 'masked' and p_type <> 'pg_catalog.bool'::pg_catalog.regtype
$$;
