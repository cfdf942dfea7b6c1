-- Whether code, as meta.code_of gives it, makes up SQL as it runs, so that nothing tells what it reads.
create or replace function meta.is_opaque(p_code text)
returns boolean language sql immutable as $$
  select p_code ~ '\m(execute|\w+_to_xml\w*|crosstab\d?|ts_stat|dblink\w*)\M'
$$;
