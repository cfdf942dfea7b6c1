-- Two halls, and shorthands for writing their DWD rows directly.
select etl.add_site(1, 'feiqiu'), etl.add_site(2, 'feiqiu');
create sequence test.ids start 1000;

-- Inserts rows for site 1, unless they name another. Facts get an id if they have none.
create function test.dwd(p_table text, p_rows text) returns void language plpgsql as $$
declare
  v_id text := case p_table when 'dwd_settlement_head' then 'order_settle_id' when 'dwd_recharge_order' then 'recharge_order_id'
    when 'dwd_assistant_service_log' then 'service_id' when 'dwd_refund' then 'refund_id' end;
  v_header text[] := (select cells from test.cells(p_rows) where line = 1);
  v_defaults jsonb := '{"site_id": 1}'::jsonb || case
    when p_table = 'dwd_settlement_head' then '{"settle_type": 1}'
    when p_table = 'dwd_recharge_order' then '{"settle_type": 5}'
    when p_table = 'dwd_assistant_service_log' then '{"skill_name": "基础课"}'
    when p_table like 'dim%' then '{"valid_from": "-infinity", "valid_to": "infinity", "is_current": true}' else '{}' end::jsonb;
begin
  if v_id <> all (v_header) then
    p_rows := (select string_agg(case when n = 1 then v_id else nextval('test.ids')::text end || ' |' || line, E'\n' order by n)
               from string_to_table(btrim(p_rows, E' \n'), E'\n') with ordinality as l (line, n));
  end if;
  perform test.given('dwd.' || p_table, p_rows, v_defaults);
end $$;

-- Builds everything from the DWD rows as they now are.
create procedure test.build() language plpgsql as $$
declare
  v record;
begin
  for v in select task, site_id, min(biz_date), max(biz_date) from (
    select 'DWD_SETTLEMENT_HEAD', site_id, biz_date from dwd.dwd_settlement_head
    union all select 'DWD_RECHARGE_ORDER', site_id, biz_date from dwd.dwd_recharge_order
    union all select 'DWD_REFUND', site_id, biz_date from dwd.dwd_refund
    union all select 'DWD_ASSISTANT_SERVICE_LOG', site_id, biz_date from dwd.dwd_assistant_service_log) as facts (task, site_id, biz_date)
  group by task, site_id
  loop
    perform etl.mark_changed(v.task, v.site_id, v.min, v.max + 1);
  end loop;
  call etl.run_stale('feiqiu');
end $$;

-- Redoes what a change to one day of a DWD table makes stale.
create procedure test.changed(p_task text, p_day date, p_keys text[] default null) language sql as $$
  select etl.mark_changed(p_task, 1, p_day, p_day + 1, p_keys);
  call etl.run_stale('feiqiu');
$$;

-- Says in which time, by the hall's clock, site 1's services were fetched.
create procedure test.fetched(p_from timestamp, p_to timestamp) language sql as $$
  insert into meta.etl_cursor as c (task_code, site_id, covered, updated_at)
  values ('ODS_ASSISTANT_LEDGER', 1, tstzmultirange(tstzrange(p_from at time zone 'Asia/Shanghai', p_to at time zone 'Asia/Shanghai')), now())
  on conflict (task_code, site_id) do update set covered = c.covered + excluded.covered
$$;

-- The windows above DWD that the latest request ran for site 1.
create view test.redone as
select r.task_code as task, etl.business_day(r.window_start, 'Asia/Shanghai', '08:00') as from_day, etl.business_day(r.window_end, 'Asia/Shanghai', '08:00') as to_day
from meta.etl_run as r
where r.request_id = (select max(request_id) from meta.etl_request) and r.site_id = 1 and r.task_code like 'DWS%';

-- Tier A from 0 hours and B from 10; levels 10 and 20.
create procedure test.pay_rules() language sql as $$
  insert into dws.cfg_performance_tier (site_id, effective_from, tier_code, min_hours, base_deduction, bonus_deduction_ratio)
  values (1, '2026-01-01', 'A', 0, 30, 0.5), (1, '2026-01-01', 'B', 10, 20, 0.25);
  insert into dws.cfg_assistant_level_price (site_id, effective_from, assistant_level, base_price, bonus_price)
  values (1, '2026-01-01', 10, 100, 200), (1, '2026-01-01', 20, 120, 240);
$$;

-- Visits to site 1 so many days before 30 June 2026, on which a walk-in's bill fixes the as-of day.
create procedure test.visits(p_member_id bigint, p_ages integer[], p_gross numeric default 150, p_site_id bigint default 1) language plpgsql as $$
begin
  insert into dwd.dwd_settlement_head (
    site_id, order_settle_id, pay_time, biz_date, settle_type, member_id, table_amount, goods_amount, assistant_pd_amount, assistant_cx_amount,
    electricity_amount, pay_amount, gift_card_amount, coupon_amount, pl_coupon_sale_amount, member_discount_amount, adjust_amount, rounding_amount)
  select p_site_id, nextval('test.ids'), timestamptz '2026-06-30 12:00+08' - age * interval '24 hours', date '2026-06-30' - age, 1, member_id, p_gross,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
  from (select p_member_id, unnest(p_ages) union all select null, 0) as v (member_id, age);
end $$;
