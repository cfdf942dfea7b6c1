create or replace function dws.console_assistant(p_site_id bigint, p_assistant_id bigint)
returns text language plpgsql stable set search_path = '' as $$
begin
  return coalesce(
    (select nickname from dws.v_console_assistant where site_id = p_site_id and assistant_id = p_assistant_id),
    p_assistant_id::text);
end $$;
comment on function dws.console_assistant is 'An assistant''s nickname, or else their id.';
