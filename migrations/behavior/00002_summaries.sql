-- +goose Up
create table dws.dws_user_daily (
  dt date not null,
  user_id bigint not null,
  pv_count integer not null,
  cart_count integer not null,
  fav_count integer not null,
  buy_count integer not null,
  session_count integer not null,
  active_hours integer not null,
  buy_item_count integer not null,
  buy_category_count integer not null,
  primary key (dt, user_id)
) partition by range (dt);
comment on table dws.dws_user_daily is 'One row per day and user with events.';
comment on column dws.dws_user_daily.active_hours is 'Hours of the clock with at least one event.';

create table dws.dws_item_daily (
  dt date not null,
  item_id bigint not null,
  pv_count integer not null,
  cart_count integer not null,
  fav_count integer not null,
  buy_count integer not null,
  buyer_count integer not null,
  pv_to_buy_rate double precision,
  cart_to_buy_rate double precision,
  fav_to_buy_rate double precision
) partition by range (dt);
comment on table dws.dws_item_daily is 'One row per day and item with events. It has no key: a day is replaced whole, and an index would double the cost.';
comment on column dws.dws_item_daily.pv_to_buy_rate is 'Buys per page view; NULL without views. The other rates are alike.';

create table dws.dws_funnel_daily (
  dt date not null,
  funnel_step smallint not null,
  behavior_type text not null,
  user_count bigint not null,
  reached_count bigint not null,
  step_rate numeric,
  overall_rate numeric not null,
  primary key (dt, funnel_step)
);
comment on table dws.dws_funnel_daily is 'One row per day with events and step: pv 1, cart 2, fav 3, buy 4.';
comment on column dws.dws_funnel_daily.user_count is 'Users who took this very step.';
comment on column dws.dws_funnel_daily.reached_count is 'Users whose highest step of the day is this one or a later one.';
comment on column dws.dws_funnel_daily.step_rate is 'reached_count over that of the step before: 1 for the first step, NULL if nobody reached the one before.';
comment on column dws.dws_funnel_daily.overall_rate is 'reached_count over that of the first step.';

create table dws.dws_hourly_activity (
  dt date not null,
  event_hour smallint not null,
  user_count bigint not null,
  pv_count bigint not null,
  cart_count bigint not null,
  fav_count bigint not null,
  buy_count bigint not null,
  primary key (dt, event_hour)
);
comment on table dws.dws_hourly_activity is 'One row per day and hour of the clock with events.';
