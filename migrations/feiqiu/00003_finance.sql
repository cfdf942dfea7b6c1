-- +goose Up

-- The day is in the key because a bill that moves is written to its new day and removed from its old one by separate windows.
create table dws.dws_order_summary (
  site_id bigint not null,
  stat_date date not null,
  order_settle_id bigint not null,
  pay_time timestamptz not null,
  settle_type integer not null,
  member_id bigint,
  table_id bigint,
  table_amount numeric not null,
  goods_amount numeric not null,
  assistant_base_amount numeric not null,
  assistant_bonus_amount numeric not null,
  electricity_amount numeric not null,
  gross_amount numeric not null,
  pay_amount numeric not null,
  groupbuy_pay_amount numeric not null,
  discount_groupbuy numeric not null,
  discount_member numeric not null,
  discount_manual numeric not null,
  discount_gift_card numeric not null,
  discount_rounding numeric not null,
  discount_total numeric not null,
  primary key (site_id, stat_date, order_settle_id)
);
comment on table dws.dws_order_summary is 'One row per sale (a bill of type 1 or 3). Amounts are not rounded here, because other tables add them up.';

create table dws.dws_finance_daily_summary (
  site_id bigint not null,
  stat_date date not null,
  order_count integer not null,
  member_order_count integer not null,
  gross_amount numeric not null,
  groupbuy_pay_amount numeric not null,
  discount_groupbuy numeric not null,
  discount_member numeric not null,
  discount_manual numeric not null,
  discount_gift_card numeric not null,
  discount_rounding numeric not null,
  discount_total numeric not null,
  refund_amount numeric not null,
  confirmed_income numeric not null,
  recharge_cash numeric not null,
  cash_inflow numeric not null,
  net_cash numeric not null,
  primary key (site_id, stat_date)
);
comment on table dws.dws_finance_daily_summary is 'One row per business day with a sale, a top-up, a reversal or a refund.';
comment on column dws.dws_finance_daily_summary.confirmed_income is 'Gross less discounts and refunds. A top-up is not income; spending it is.';
comment on column dws.dws_finance_daily_summary.cash_inflow is 'Paid at the till, plus group-buy payments and top-ups, less reversals.';

create table dws.dws_finance_recharge_summary (
  site_id bigint not null,
  stat_date date not null,
  recharge_count integer not null,
  first_recharge_cash numeric not null,
  renewal_cash numeric not null,
  reversal_cash numeric not null,
  recharge_cash numeric not null,
  recharge_gift numeric not null,
  primary key (site_id, stat_date)
);
comment on table dws.dws_finance_recharge_summary is 'One row per business day with a top-up or a reversal.';

create table dws.dws_finance_income_structure (
  site_id bigint not null,
  stat_date date not null,
  structure_type text not null,
  category text not null,
  amount numeric not null,
  share numeric,
  primary key (site_id, stat_date, structure_type, category)
);
comment on table dws.dws_finance_income_structure is 'One row per business day and category with income. Each structure_type (income_type, area) adds up to the day''s gross.';

create table dws.dws_finance_discount_detail (
  site_id bigint not null,
  stat_date date not null,
  discount_type text not null,
  amount numeric not null,
  order_count integer not null,
  share numeric,
  primary key (site_id, stat_date, discount_type)
);
comment on table dws.dws_finance_discount_detail is 'One row per business day and kind of discount given; share is of the day''s discounts.';
