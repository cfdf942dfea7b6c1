-- SQL or PL/pgSQL without its comments and needless white space. What is quoted stays as it is, and comes last.
create or replace function meta.essence_of(p_code text)
returns text language plpgsql immutable strict set search_path = pg_catalog, pg_temp as $essence$
declare
  c_opening constant text := $re$--|/\*|['"]|(?<![\w$])(?:[eE]'|\$(?![0-9])[^][\s!-/:-@\\^`{-~]*\$)$re$;
  c_operator constant text := '-+*/<>=~!@#%^&|`?';
  c_sign constant text := '][(),;:.';
  v_rest text := p_code;
  v_plain text := '';
  v_quoted text[] := '{}';
  v_start integer;
  v_opening text;
  v_token text;
begin
  loop
    v_start := regexp_instr(v_rest, c_opening);
    exit when v_start = 0;
    v_plain := v_plain || left(v_rest, v_start - 1);
    v_rest := substr(v_rest, v_start);
    v_opening := substring(left(v_rest, 100) from '^(?:' || c_opening || ')');
    v_token := meta.enclosed_by(v_opening, v_rest);
    v_rest := substr(v_rest, length(v_token) + 1);
    if v_opening in ('--', '/*') then
      v_plain := v_plain || ' ';
    else
      v_plain := v_plain || ' '' ';
      v_quoted := v_quoted || v_token;
    end if;
  end loop;

  -- A space matters only between two words or two operators, and there not before the sign of a number.
  v_plain := btrim(regexp_replace(v_plain || v_rest, '[ \t\n\r\f]+', ' ', 'g'));
  return regexp_replace(v_plain, format(
    ' (?=[%2$s])|(?<=[%2$s]) |(?<=[%1$s]) (?![%1$s])|(?<![%1$s]) (?=[%1$s])|(?<=[*/<>=]) (?=[-+])',
    c_operator, c_sign), '', 'g') || v_quoted::text;
end $essence$;
