-- +goose Up
create table dws.dws_member_visit_detail (
  site_id bigint not null,
  visit_date date not null,
  order_settle_id bigint not null,
  member_id bigint not null,
  pay_time timestamptz not null,
  is_visit boolean not null,
  gross_amount numeric not null,
  table_amount numeric not null,
  goods_amount numeric not null,
  assistant_amount numeric not null,
  discount_total numeric not null,
  pay_amount numeric not null,
  table_id bigint,
  area_name text,
  area_category text not null,
  assistant_ids bigint[] not null,
  primary key (site_id, visit_date, order_settle_id)
);
create index on dws.dws_member_visit_detail (site_id, member_id, visit_date);
comment on table dws.dws_member_visit_detail is 'One row per sale to a member. is_visit: a table bill, or a shop order with a bonus course.';

create table dws.dws_member_consumption_summary (
  site_id bigint not null,
  member_id bigint not null,
  stat_date date not null,
  nickname text,
  mobile_masked text,
  first_visit_date date,
  last_visit_date date,
  last_recharge_date date,
  visit_days_total integer not null,
  consume_amount_total numeric not null,
  visit_days_7d integer not null,
  visit_days_10d integer not null,
  visit_days_15d integer not null,
  visit_days_30d integer not null,
  visit_days_60d integer not null,
  visit_days_90d integer not null,
  consume_amount_7d numeric not null,
  consume_amount_10d numeric not null,
  consume_amount_15d numeric not null,
  consume_amount_30d numeric not null,
  consume_amount_60d numeric not null,
  consume_amount_90d numeric not null,
  cash_card_balance numeric not null,
  gift_card_balance numeric not null,
  primary key (site_id, member_id)
);
comment on table dws.dws_member_consumption_summary is 'Snapshot: one row per member with a sale or a top-up up to the as-of day, stat_date.';

create table dws.dws_member_consumption_carried (
  site_id bigint not null,
  member_id bigint not null,
  before_date date not null,
  first_visit_date date,
  last_visit_date date,
  visit_days integer not null,
  consume_amount numeric not null,
  primary key (site_id, member_id)
);
comment on table dws.dws_member_consumption_carried is 'One row per member: their totals before before_date, which spare the snapshot from reading old days.';

create table meta.feiqiu_rewrite (
  site_id bigint not null,
  task_code text not null,
  from_date date not null
);
comment on table meta.feiqiu_rewrite is 'One row per window of a daily task that its snapshot has yet to see; an old one voids the snapshot''s carried totals.';

create table dws.dws_member_call (
  site_id bigint not null,
  call_id bigint generated always as identity,
  member_id bigint not null,
  called_at timestamptz not null default now(),
  called_by text not null default session_user,
  assistant_id bigint,
  note text,
  primary key (site_id, call_id)
);
create index on dws.dws_member_call (site_id, member_id, called_at);
comment on table dws.dws_member_call is 'One row per call to a member, recorded with dws.record_call.';

create table meta.feiqiu_materialized_view (
  view_name text primary key,
  depends_on text[] not null,
  refreshed_at timestamptz
);
comment on table meta.feiqiu_materialized_view is 'One row per materialised view that DWS_MAINTENANCE refreshes, with the tasks that write what it reads.';

create table meta.feiqiu_view_refresh (
  site_id bigint not null,
  view_name text not null references meta.feiqiu_materialized_view on delete cascade,
  sources_seen timestamptz[],
  primary key (site_id, view_name)
);
comment on table meta.feiqiu_view_refresh is 'One row per site and materialised view: when each of its sources had last run, as of the last refresh.';
