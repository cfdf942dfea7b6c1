create or replace view dws.v_console_ledger as
select site_id, l.source_id, l.biz_date, member_id, coalesce(m.nickname, member_id::text) as member,
  dws.assistant_names(l.assistant_ids, names.of_assistants) as assistants,
  l.amount, etl.mask_phones(l.remark) as remark, l.file_name, l.imported_at, l.assistant_ids
from dws.dws_ml_manual_source as l
left join dws.v_member_profile as m using (site_id, member_id)
left join (
  select site_id, jsonb_object_agg(assistant_id, nickname) as of_assistants
  from dws.v_console_assistant group by site_id
) as names using (site_id)
where l.replaced_at is null;
comment on view dws.v_console_ledger is 'One row per line of the manual ledger that is in force, by name.';

select etl.require_right('recorder', 'dws.v_console_ledger');
