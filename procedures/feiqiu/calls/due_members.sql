create or replace function dws.due_members(p_site_id bigint, p_day date)
returns table (member_id bigint, days_since_visit integer) language plpgsql stable set search_path = '' as $$
#variable_conflict use_column
begin
  -- The stored scores are those of the as-of day.
  if exists (select from dws.dws_member_winback_index where site_id = p_site_id and stat_date = p_day) then
    return query
    select member_id, days_since_visit from dws.dws_member_winback_index where site_id = p_site_id and is_due;
  else
    return query select member_id, days_since_visit from dws.winback_index(p_site_id, p_day) where is_due;
  end if;

  if exists (select from dws.dws_member_newconv_index where site_id = p_site_id and stat_date = p_day) then
    return query
    select member_id, days_since_visit from dws.dws_member_newconv_index where site_id = p_site_id and is_due;
  else
    return query select member_id, days_since_visit from dws.newconv_index(p_site_id, p_day) where is_due;
  end if;
end $$;
comment on function dws.due_members is 'The members who are due for a call on a day, by WBI or NCI.';
