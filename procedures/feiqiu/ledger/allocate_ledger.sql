create or replace function dws.allocate_ledger(p_site_id bigint, p_days datemultirange)
returns void language plpgsql set search_path = '' as $$
begin
  delete from dws.dws_ml_manual_alloc where site_id = p_site_id and p_days @> biz_date;
  insert into dws.dws_ml_manual_alloc (site_id, biz_date, source_id, member_id, assistant_id, amount)
  select s.site_id, s.biz_date, s.source_id, s.member_id, a.id, dws.cents(
    case when a.place = 1 then s.amount - part.amount * (cardinality(s.assistant_ids) - 1) else part.amount end)
  from dws.dws_ml_manual_source as s
  cross join trunc(s.amount / cardinality(s.assistant_ids), 2) as part (amount)
  cross join unnest(s.assistant_ids) with ordinality as a (id, place)
  where s.site_id = p_site_id and s.replaced_at is null and p_days @> s.biz_date;

  perform etl.mark_changed('DWS_ML_MANUAL_IMPORT', p_site_id, lower(days), upper(days)) from unnest(p_days) as days;
end $$;
comment on function dws.allocate_ledger is
  'Splits the ledger''s lines of some days among their assistants, and has the scores that read them redone.';
