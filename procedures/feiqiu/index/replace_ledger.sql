create or replace function dws.replace_ledger(
  site_id bigint, lines jsonb, file_name text, replace_buckets boolean default false, out loaded integer, out replaced integer)
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_days datemultirange := (
    select range_agg(case when replace_buckets then daterange(bucket, bucket + 30) else daterange(l.biz_date, l.biz_date + 1) end)
    from jsonb_to_recordset(lines) as l (biz_date date), lateral (select l.biz_date - (l.biz_date - date '1970-01-01') % 30) as b (bucket));
  v_twice bigint := (
    select min(id) from (
      select id from jsonb_array_elements(lines) with ordinality as e (line, n), jsonb_to_record(line) as l (assistant_ids bigint[]), unnest(l.assistant_ids) as id
      group by n, id having count(*) > 1) as repeated);
begin
  if not exists (select from etl.sites as s where s.pipeline = 'feiqiu' and s.site_id = site_id) then
    raise exception 'unknown site %: add it with etl.add_site', site_id using errcode = 'invalid_parameter_value';
  elsif v_twice is not null then
    raise exception 'a line names the assistant % twice', v_twice using errcode = 'invalid_parameter_value';
  end if;

  -- Two files for the same day, imported at once, would otherwise both stay.
  perform pg_advisory_xact_lock(hashtextextended('dws.replace_ledger', site_id));

  update dws.dws_ml_manual_source as s set replaced_at = now() where s.site_id = site_id and s.replaced_at is null and v_days @> s.biz_date;
  get diagnostics replaced = row_count;
  delete from dws.dws_ml_manual_alloc as a where a.site_id = site_id and v_days @> a.biz_date;

  insert into dws.dws_ml_manual_source (site_id, biz_date, member_id, amount, assistant_ids, remark, file_name, row_no)
  select site_id, l.biz_date, l.member_id, l.amount, l.assistant_ids, etl.mask_phones(l.remark), file_name, l.row_no
  from jsonb_to_recordset(lines) as l (biz_date date, member_id bigint, amount numeric, assistant_ids bigint[], remark text, row_no integer)
  where not etl.is_erased('member', l.member_id::text, site_id);
  get diagnostics loaded = row_count;

  insert into dws.dws_ml_manual_alloc (site_id, biz_date, source_id, member_id, assistant_id, amount)
  select s.site_id, s.biz_date, s.source_id, s.member_id, a.id,
    dws.cents(case when a.place = 1 then s.amount - part.amount * (cardinality(s.assistant_ids) - 1) else part.amount end)
  from dws.dws_ml_manual_source as s
  cross join trunc(s.amount / cardinality(s.assistant_ids), 2) as part (amount)
  cross join unnest(s.assistant_ids) with ordinality as a (id, place)
  where s.site_id = site_id and s.replaced_at is null and v_days @> s.biz_date;

  perform etl.mark_changed('DWS_ML_MANUAL_IMPORT', site_id, lower(days), upper(days)) from unnest(v_days) as days;
end $$;
comment on function dws.replace_ledger is 'Puts ledger lines, a JSON array of {biz_date, member_id, amount, assistant_ids, remark}, in place of those of the same days or 30-day buckets.';

select etl.register_task(
  code => 'DWS_ML_MANUAL_IMPORT', pipeline => 'feiqiu', layer => 'INDEX', kind => 'import', worker => 'ledger',
  target => 'dws.dws_ml_manual_alloc', other_targets => array['dws.dws_ml_manual_source'],
  description => 'Imports the manual ledger that says which assistants earned a top-up.');
