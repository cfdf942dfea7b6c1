-- The guess whether anything may stand in a column: it is JSON or, by its name, text that people type.
create or replace function meta.sounds_free_form(p_name text, p_type oid)
returns boolean language sql immutable as $$
  select p_type = any ('{json,jsonb,json[],jsonb[]}'::pg_catalog.regtype[])
    or p_type = any ('{text,varchar}'::pg_catalog.regtype[]) and p_name ~* '(^|_)(note|remark|memo)s?$|备注'
$$;
