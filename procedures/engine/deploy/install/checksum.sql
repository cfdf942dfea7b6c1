create or replace function meta.checksum(p_text text)
returns text language sql immutable as $$
  select left(encode(sha256(convert_to(p_text, 'UTF8')), 'hex'), 12)
$$;
