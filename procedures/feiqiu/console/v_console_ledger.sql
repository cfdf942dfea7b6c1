create or replace view dws.v_console_ledger as
select site_id, l.source_id, l.biz_date, member_id, coalesce(m.nickname, member_id::text) as member, dws.assistant_names(l.assistant_ids, (
    select jsonb_object_agg(a.assistant_id, a.nickname) from dws.v_console_assistant as a
    where a.site_id = l.site_id and a.assistant_id = any (l.assistant_ids))) as assistants,
  l.amount, etl.mask_phones(l.remark) as remark, l.file_name, l.imported_at
from dws.dws_ml_manual_source as l
left join dws.dws_member_consumption_summary as m using (site_id, member_id)
where l.replaced_at is null;
comment on view dws.v_console_ledger is 'One row per line of the manual ledger that is in force, by name.';

select etl.require_right('recorder', 'dws.v_console_ledger');
