create or replace function dws.set_pay_rules(
  site_id bigint, rules jsonb, effective_from date, effective_to date default null, login text default null)
returns integer language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_changed_by text := etl.check_right('manage_pay', site_id, login);
  v_count integer;
begin
  perform dws.check_hall(site_id), dws.check_pay_rules(rules, effective_from, effective_to);
  perform pg_advisory_xact_lock(hashtextextended('dws.set_pay_rules', site_id));

  insert into dws.dws_pay_rule_change (site_id, changed_by, days, old_rule, new_rule)
  select site_id, v_changed_by, c.days, c.old_rule, c.new_rule
  from dws.pay_rule_changes(site_id, rules, effective_from, effective_to) as c
  order by coalesce(c.new_rule, c.old_rule), c.days;
  get diagnostics v_count = row_count;

  -- The changes are logged as the user meant them, so the trigger need not log the rows that hold them.
  perform set_config('feiqiu.is_rule_logged', 'on', true);
  perform dws.store_pay_rules(site_id,
    array(select p from dws.planned_pay_rules(site_id, rules, effective_from, effective_to) as p));
  perform set_config('feiqiu.is_rule_logged', 'off', true);
  return v_count;
end $$;
comment on function dws.set_pay_rules is
  'Makes these the site''s tiers, prices and bonuses on effective_from. What that changes holds until effective_to, or '
  'for good. Logs the changes, and returns their number.';

select etl.require_right('manage_pay', 'dws.set_pay_rules()');
