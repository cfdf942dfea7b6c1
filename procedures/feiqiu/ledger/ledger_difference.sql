create or replace function dws.ledger_difference(p_site_id bigint, p_lines jsonb, p_days datemultirange)
returns table (
  change text, row_no integer, biz_date date, member_id bigint, amount numeric, assistant_ids bigint[], remark text)
language plpgsql stable set search_path = '' as $$
#variable_conflict use_column
begin
  return query
  with lines as (
    select true as is_new, * from dws.ledger_lines(p_lines) where p_days @> biz_date
    union all
    select false, null, biz_date, member_id, amount, assistant_ids, nullif(remark, '')
    from dws.dws_ml_manual_source where site_id = p_site_id and replaced_at is null and p_days @> biz_date
  ), numbered as ( -- Identical lines are paired one by one.
    select *, row_number() over (
      partition by is_new, biz_date, member_id, amount, assistant_ids, remark order by row_no) as copy
    from lines
  )
  select case when count(*) = 2 then 'kept' when bool_or(is_new) then 'added' else 'removed' end,
    max(row_no), biz_date, member_id, amount, assistant_ids, remark
  from numbered group by biz_date, member_id, amount, assistant_ids, remark, copy;
end $$;
comment on function dws.ledger_difference is
  'Compares lines with the ledger on some days: one row per line that would be added, removed or kept.';
