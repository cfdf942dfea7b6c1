-- The name of a model, a copy or a history as Strata keeps it: with its schema, and quoted only where it must be.
create or replace function meta.model_name(p_name text, p_kind text default 'model')
returns text language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_parts text[] := parse_ident(p_name);
begin
  if coalesce(cardinality(v_parts), 0) not in (1, 2) or octet_length(v_parts[cardinality(v_parts)]) > 63 then
    raise exception 'a % is named like a table, as schema.table, not "%"', p_kind, p_name
      using errcode = 'invalid_name';
  end if;
  v_parts := case cardinality(v_parts) when 1 then 'public'::text || v_parts else v_parts end;
  return format('%I.%I', v_parts[1], v_parts[2]);
end $$;
