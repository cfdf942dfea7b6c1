-- A checksum of some results of meta.definition, which an edit of only comments or white space leaves alone.
create or replace function meta.meaning_of(p_definitions text[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  -- Without the quotes around it, a body is read as code. PostgreSQL picks a tag that the body does not have.
  return meta.checksum(array(
    select meta.essence_of(case when tag is not null and definition ~ '\n LANGUAGE (sql|plpgsql)\n'
      then replace(definition, tag, ' ') else definition end) collate "C"
    from unnest(p_definitions) as definition,
      substring(right(definition, 100) from '(\$(?:function|procedure)x*\$)\n$') as tag
    order by 1)::text);
end $$;
