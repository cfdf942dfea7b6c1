-- A table's or routine's name with its schema. A name without one is in public, as it is for a running procedure.
create or replace function meta.qualified(p_name text)
returns text language sql immutable as $$
  select case when strpos(p_name, '.') = 0 then 'public.' || p_name else p_name end
$$;
