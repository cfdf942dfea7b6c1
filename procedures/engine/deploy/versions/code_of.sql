-- A definition without its comments, strings and quotes, in lower case: the part that names other objects.
create or replace function meta.code_of(p_definition text)
returns text language sql immutable as $$
  select replace(
    lower(regexp_replace(p_definition, $re$--[^\n]*|/\*([^*]|\*+[^*/])*\*+/|'[^']*'$re$, ' ', 'g')), '"', '')
$$;
