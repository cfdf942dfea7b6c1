-- The regular expression that matches a name in SQL, but not as part of a longer one.
create or replace function meta.regexp_for_word(p_name text)
returns text language sql immutable as $$
  select '(?<![\w$])' || meta.regexp_for(p_name) || '(?![\w$])'
$$;
