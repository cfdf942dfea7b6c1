-- meta.shown_error for a message that names its task first, as in "DAILY, 3 March: division by zero".
create or replace function meta.shown_message(p_message text, p_confidential text[])
returns text language plpgsql immutable parallel safe security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_head text := split_part(p_message, ': ', 1);
begin
  if p_confidential is null or v_head = p_message then
    return p_message;
  end if;
  return v_head || ': ' || meta.shown_error(
    (select min(code) from unnest(p_confidential) as code where v_head ~ meta.regexp_for_word(code)),
    substr(p_message, length(v_head) + 3), p_confidential);
end $$;
