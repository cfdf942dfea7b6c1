-- It is stable, as convert_to is. Declared immutable, it would not be inlined, but planned anew for each window.
create or replace function meta.checksum(p_text text)
returns text language sql stable as $$
  select left(encode(sha256(convert_to(p_text, 'UTF8')), 'hex'), 12)
$$;
