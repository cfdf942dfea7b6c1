-- The regular expression that matches just this text.
create or replace function meta.regexp_for(p_text text)
returns text language sql immutable as $$
  select regexp_replace(p_text, '[\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]', '\\\&', 'g') -- ASCII's punctuation
$$;
