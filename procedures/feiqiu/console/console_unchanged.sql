create or replace function dws.console_unchanged(p_version text, p_seen text)
returns boolean language plpgsql set search_path = '' as $$
begin
  if p_version is distinct from p_seen then
    raise exception 'this has changed since the page was shown' using errcode = 'object_not_in_prerequisite_state';
  end if;
  return true;
end $$;
comment on function dws.console_unchanged is 'Raises unless what a visitor confirms is still what they were shown.';
