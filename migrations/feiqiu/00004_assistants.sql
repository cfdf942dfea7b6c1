-- +goose Up
create table dws.dws_assistant_daily_detail (
  site_id bigint not null,
  stat_date date not null,
  assistant_id bigint not null,
  assistant_level integer,
  service_count integer not null,
  voided_count integer not null,
  base_seconds bigint not null,
  bonus_seconds bigint not null,
  room_seconds bigint not null,
  effective_seconds bigint not null,
  total_seconds bigint not null,
  ledger_amount numeric not null,
  customer_count integer not null,
  table_count integer not null,
  primary key (site_id, stat_date, assistant_id)
);
comment on table dws.dws_assistant_daily_detail is 'One row per assistant and business day with any service. Void services count in voided_count only.';

create table dws.dws_assistant_monthly_summary (
  site_id bigint not null,
  stat_month date not null,
  assistant_id bigint not null,
  work_days integer not null,
  service_count integer not null,
  voided_count integer not null,
  base_seconds bigint not null,
  bonus_seconds bigint not null,
  room_seconds bigint not null,
  effective_seconds bigint not null,
  total_seconds bigint not null,
  ledger_amount numeric not null,
  customer_count integer not null,
  table_count integer not null,
  hours_rank integer not null,
  primary key (site_id, stat_month, assistant_id)
);
comment on table dws.dws_assistant_monthly_summary is 'One row per assistant and month with any service; stat_month is its first day.';

create table dws.dws_assistant_customer_stats (
  site_id bigint not null,
  assistant_id bigint not null,
  member_id bigint not null,
  stat_date date not null,
  first_service_date date not null,
  last_service_date date not null,
  service_count integer not null,
  service_seconds bigint not null,
  service_amount numeric not null,
  service_count_7d integer not null,
  service_count_10d integer not null,
  service_count_15d integer not null,
  service_count_30d integer not null,
  service_count_60d integer not null,
  service_count_90d integer not null,
  service_seconds_7d bigint not null,
  service_seconds_10d bigint not null,
  service_seconds_15d bigint not null,
  service_seconds_30d bigint not null,
  service_seconds_60d bigint not null,
  service_seconds_90d bigint not null,
  service_amount_7d numeric not null,
  service_amount_10d numeric not null,
  service_amount_15d numeric not null,
  service_amount_30d numeric not null,
  service_amount_60d numeric not null,
  service_amount_90d numeric not null,
  primary key (site_id, member_id, assistant_id)
);
comment on table dws.dws_assistant_customer_stats is 'Snapshot: one row per assistant and member with a live service up to the as-of day, stat_date.';

create table dws.dws_assistant_customer_carried (
  site_id bigint not null,
  assistant_id bigint not null,
  member_id bigint not null,
  before_date date not null,
  first_service_date date not null,
  last_service_date date not null,
  service_count integer not null,
  service_seconds bigint not null,
  service_amount numeric not null,
  primary key (site_id, member_id, assistant_id)
);
comment on table dws.dws_assistant_customer_carried is 'One row per assistant and member: their totals before before_date, which spare the snapshot from reading old days.';

create table dws.dws_assistant_salary_calc (
  site_id bigint not null,
  salary_month date not null,
  assistant_id bigint not null,
  status text not null,
  tier_code text,
  base_income numeric,
  bonus_income numeric,
  guarantee_topup numeric,
  sprint_bonus numeric,
  rank_bonus numeric,
  gross_salary numeric,
  assistant_level integer,
  effective_seconds bigint not null,
  bonus_seconds bigint not null,
  hours_rank integer not null,
  base_deduction numeric,
  bonus_deduction_ratio numeric,
  guarantee_amount numeric,
  unfetched_days datemultirange not null,
  primary key (site_id, salary_month, assistant_id)
);
comment on table dws.dws_assistant_salary_calc is 'One row per assistant and month with a work day. It follows the data; what was paid is in dws.dws_payroll_paid.';
comment on column dws.dws_assistant_salary_calc.status is 'ok, or why the amounts are NULL: incomplete, no_tier, no_price or unknown_course.';
comment on column dws.dws_assistant_salary_calc.assistant_level is 'The level on the last work day, which bonus rules test.';
comment on column dws.dws_assistant_salary_calc.unfetched_days is 'The days of the month, up to the as-of day, whose services were never fetched.';

create table dws.dws_assistant_finance_analysis (
  site_id bigint not null,
  stat_date date not null,
  assistant_id bigint not null,
  revenue numeric not null,
  cost numeric,
  margin numeric,
  margin_rate numeric,
  primary key (site_id, stat_date, assistant_id)
);
comment on table dws.dws_assistant_finance_analysis is 'One row per assistant and business day with any service; cost is the day''s part of the month''s salary, NULL while that is unknown.';

create table dws.dws_payroll_close (
  site_id bigint not null,
  salary_month date not null,
  closed_at timestamptz not null default now(),
  closed_by text not null default session_user,
  primary key (site_id, salary_month)
);
comment on table dws.dws_payroll_close is 'One row per month whose payroll was closed with dws.close_payroll. Rows never change.';

create table dws.dws_payroll_paid (
  site_id bigint not null,
  salary_month date not null,
  assistant_id bigint not null,
  tier_code text not null,
  effective_seconds bigint not null,
  base_income numeric not null,
  bonus_income numeric not null,
  guarantee_topup numeric not null,
  sprint_bonus numeric not null,
  rank_bonus numeric not null,
  gross_salary numeric not null,
  primary key (site_id, salary_month, assistant_id),
  foreign key (site_id, salary_month) references dws.dws_payroll_close
);
comment on table dws.dws_payroll_paid is 'One row per assistant and closed month: the salary as it stood at the close. Rows never change.';
