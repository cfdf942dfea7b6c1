-- +goose Up
create table public.station_changes (
  station_id bigint not null,
  changed_at timestamptz not null,
  district text not null,
  primary key (station_id, changed_at)
);
comment on table public.station_changes is 'One row per station and change to it, written by the operator''s own application.';

create table public.expenses (
  expense_id bigint generated always as identity primary key,
  paid_on date not null,
  amount numeric not null
);
comment on table public.expenses is 'One row per payment that the operator made.';

create table dwd.dwd_trip (
  trip_id bigint primary key,
  station_id bigint not null,
  started_at timestamptz not null,
  biz_date date not null,
  fare numeric not null
);
create index on dwd.dwd_trip (biz_date);
create index on dwd.dwd_trip (started_at);
comment on table dwd.dwd_trip is 'One row per trip, as the rental API last reported it.';

create table dwd.dim_station (
  station_id bigint not null,
  district text not null,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (station_id, valid_from)
);
comment on table dwd.dim_station is 'One row per station and stretch of time in which it did not change.';

create table dws.dws_trips_hourly (
  hour_start timestamptz not null,
  district text not null,
  trip_count integer not null,
  fares numeric not null,
  primary key (hour_start, district)
);
comment on table dws.dws_trips_hourly is 'One row per hour and district in which a trip started.';

create table dws.dws_trips_rolling (
  stat_date date primary key,
  trip_count_7d integer not null,
  fares_7d numeric not null
);
comment on table dws.dws_trips_rolling is 'One row per day with a trip on it or in the six days before.';

create table dws.dws_cash_balance (
  stat_date date primary key,
  net_cash numeric not null,
  balance numeric not null
);
comment on table dws.dws_cash_balance is 'One row per day with fares or expenses, and the balance at its end.';
