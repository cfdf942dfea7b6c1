-- The guess whether anything may stand in a column: it is a document or, by its name, text that people type.
create or replace function meta.sounds_free_form(p_name text, p_type oid)
returns boolean language sql stable as $$
  select p_type = any ('{json,jsonb,json[],jsonb[],xml,xml[]}'::pg_catalog.regtype[])
    or p_type = any ('{text,varchar}'::pg_catalog.regtype[]) and p_name ~* '(^|_)(note|remark|memo)s?$|备注'
    or p_type >= 16384 and meta.is_free_form_type(p_name, p_type) -- those below are PostgreSQL's own
$$;
