-- The comment, string or quoted name with which a text starts. One that is never closed takes all of it.
create or replace function meta.enclosed_by(p_opening text, p_text text)
returns text language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_closing text := case p_opening when '--' then E'\n' else p_opening end;
  v_end integer := length(p_opening);
  v_depth integer := 1;
begin
  if p_opening = '/*' then
    while v_depth > 0 and v_end > 0 loop -- Such comments nest.
      v_end := regexp_instr(p_text, '/\*|\*/', v_end + 1, 1, 1) - 1;
      v_depth := v_depth + case substr(p_text, v_end - 1, 2) when '/*' then 1 else -1 end;
    end loop;
    return case when v_end > 0 then left(p_text, v_end) else p_text end;
  elsif lower(p_opening) = 'e''' then
    return coalesce(substring(p_text from $re$^.'(?:[^'\\]|\\.|'')*'$re$), p_text);
  elsif p_opening in ('''', '"') then
    return coalesce(substring(p_text from format('^(?:%1$s[^%1$s]*%1$s)+', p_opening)), p_text);
  end if;
  return coalesce(
    left(p_text, v_end + nullif(strpos(substr(p_text, v_end + 1), v_closing), 0) + length(v_closing) - 1), p_text);
end $$;
