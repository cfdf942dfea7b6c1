-- Where a member appears, for etl.erase_person('member', id). The profile goes whole.
select etl.register_person('member', 'ods.member_profiles', '@key');
select etl.register_person('member', 'ods.member_profiles', 'referrer_member_id', blank => '{referrer*}');

-- Bills and cards keep their amounts, as a walk-in's would, so that the hall's totals stay.
-- The vendor publishes no list of fields, so these are matched widely.
select etl.register_person('member', 'ods.' || entity, id_field, blank => array[
  'memberId', 'member_id', '*_member_id', 'tenantMemberId', 'systemMemberId', 'memberProfile', 'memberName',
  'member_name', 'settleName', '*phone*', '*mobile*', '*birthday*', '*card_no', '*cardNo', '*password', '*remark'])
from (values
  ('member_stored_value_cards', 'tenant_member_id'),
  ('member_balance_changes', 'tenant_member_id'),
  ('settlement_records', 'memberId'),
  ('settlement_ticket_details', '@parent'),
  ('recharge_settlements', 'memberId'),
  ('assistant_service_records', 'tenant_member_id'),
  ('table_fee_transactions', 'member_id'),
  ('refund_transactions', 'member_id')
) as place (entity, id_field);

select etl.register_person('member', name, 'member_id')
from unnest(array['dws.dws_member_call', 'dws.dws_member_due', 'dws.dws_ledger_draft_line', 'dws.dws_ml_manual_alloc',
  'dws.dws_ml_manual_source']) as name;
