-- Text as a literal in which it stays readable.
create or replace function meta.dollar_quote(p_text text, p_tag text)
returns text language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
begin
  while strpos(p_text, '$' || p_tag) > 0 loop
    p_tag := p_tag || '_';
  end loop;
  return format(e'$%1$s$\n%2$s\n$%1$s$', p_tag, p_text);
end $$;
