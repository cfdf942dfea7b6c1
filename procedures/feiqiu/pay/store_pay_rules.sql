-- Rows that are already right are left alone, so that only the months of the others are redone.
create or replace function dws.store_pay_rules(p_site_id bigint, p_rules dws.v_pay_rules[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_new jsonb := (
    select jsonb_agg(rule || jsonb_build_object('effective_from', lower(days), 'effective_to', upper(days) - 1))
    from (select * from unnest(p_rules) except select * from dws.v_pay_rules where site_id = p_site_id) as missing);
begin
  delete from dws.cfg_performance_tier as t
  where site_id = p_site_id and (dws.rule_of(to_jsonb(t), 'tier'), daterange(effective_from, effective_to, '[]'))
    not in (select rule, days from unnest(p_rules));
  delete from dws.cfg_assistant_level_price as p
  where site_id = p_site_id and (dws.rule_of(to_jsonb(p), 'price'), daterange(effective_from, effective_to, '[]'))
    not in (select rule, days from unnest(p_rules));
  delete from dws.cfg_bonus_rules as b
  where site_id = p_site_id and (dws.rule_of(to_jsonb(b), 'bonus'), daterange(effective_from, effective_to, '[]'))
    not in (select rule, days from unnest(p_rules));

  insert into dws.cfg_performance_tier (
    site_id, effective_from, effective_to, tier_code, min_hours, base_deduction, bonus_deduction_ratio)
  select p_site_id, effective_from, effective_to, tier_code, min_hours, base_deduction, bonus_deduction_ratio
  from jsonb_populate_recordset(null::dws.cfg_performance_tier, v_new) where tier_code is not null;
  insert into dws.cfg_assistant_level_price (
    site_id, effective_from, effective_to, assistant_level, base_price, bonus_price)
  select p_site_id, effective_from, effective_to, assistant_level, base_price, bonus_price
  from jsonb_populate_recordset(null::dws.cfg_assistant_level_price, v_new) where base_price is not null;
  insert into dws.cfg_bonus_rules (
    site_id, effective_from, effective_to, rule_type, amount, assistant_level, min_hours, min_bonus_hours, hours_rank)
  select p_site_id, effective_from, effective_to, rule_type, amount, assistant_level, min_hours, min_bonus_hours,
    hours_rank
  from jsonb_populate_recordset(null::dws.cfg_bonus_rules, v_new) where rule_type is not null;
exception when exclusion_violation then
  raise exception 'a rule clashes with one that starts later: give these rules a last day before that one'
    using errcode = 'invalid_parameter_value';
end $$;
comment on function dws.store_pay_rules is 'Makes the three tables of pay rules hold exactly these rules for a site.';
