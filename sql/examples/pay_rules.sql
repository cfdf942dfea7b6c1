-- Example pay rules, for every Feiqiu site that has no rules yet. The numbers are made up: put in your own before paying anyone.
--   strata psql -f sql/examples/pay_rules.sql
-- For one site only, add "and site_id = ..." to the first query.
with sites as (
  select site_id, date '2000-01-01' as effective_from
  from etl.sites
  where pipeline = 'feiqiu' and site_id not in (
    select site_id from dws.cfg_performance_tier
    union select site_id from dws.cfg_assistant_level_price
    union select site_id from dws.cfg_bonus_rules)
), tiers as (
  -- The more hours in a month, the less the hall keeps of each.
  insert into dws.cfg_performance_tier (site_id, effective_from, tier_code, min_hours, base_deduction, bonus_deduction_ratio)
  select * from sites, (values
    ('bronze',     0, 30, 0.45),
    ('silver',    40, 22, 0.40),
    ('gold',      80, 16, 0.35),
    ('platinum', 130, 12, 0.30)) as tier
), prices as (
  -- Yuan per hour for junior, middle, senior and star assistants.
  insert into dws.cfg_assistant_level_price (site_id, effective_from, assistant_level, base_price, bonus_price)
  select * from sites, (values
    (10,  90, 170),
    (20, 105, 180),
    (30, 120, 190),
    (40, 135, 200)) as price
)
insert into dws.cfg_bonus_rules (site_id, effective_from, rule_type, amount, assistant_level, min_hours, min_bonus_hours, hours_rank)
select * from sites, (values
  ('GUARANTEE', 5200,   10,   60,    4, null),
  ('GUARANTEE', 6000,   20,   60,    4, null),
  ('SPRINT',     400, null,  100, null, null),
  ('SPRINT',     900, null,  150, null, null),
  ('TOP_RANK',   750, null, null, null,    1),
  ('TOP_RANK',   450, null, null, null,    2),
  ('TOP_RANK',   250, null, null, null,    3)) as bonus;
