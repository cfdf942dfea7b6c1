-- What stands for a person or a record once it has been erased.
create or replace function meta.erasure_hash(variadic p_parts text[])
returns bytea language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (select sha256(convert_to(salt::text || to_json(p_parts)::text, 'UTF8')) from meta.etl_erasure_salt);
end $$;
