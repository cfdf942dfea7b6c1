create or replace view dws.v_ledger_unknown_ids as
select site_id, biz_date, 'member' as kind, member_id as id
from dws.dws_ml_manual_alloc as a
where not exists (select from dwd.dim_member as m where m.site_id = a.site_id and m.member_id = a.member_id)
union
select site_id, biz_date, 'assistant', assistant_id
from dws.dws_ml_manual_alloc as a
where not exists (select from dwd.dim_assistant as m where m.site_id = a.site_id and m.assistant_id = a.assistant_id);
comment on view dws.v_ledger_unknown_ids is 'One row per ledger day and id that the site has never had: mistyped, or not yet fetched.';
