-- A routine's or view's name without its arguments, as meta.etl_code has it.
create or replace function meta.name_of(p_routine text)
returns text language sql immutable as $$
  select substring(p_routine from '^(?:"[^"]*"|[^"(])+')
$$;
