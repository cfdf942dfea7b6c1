-- +goose Up
create table ads.ads_kpi_dashboard (
  dt date primary key,
  dau bigint not null,
  pv_count bigint not null,
  cart_count bigint not null,
  fav_count bigint not null,
  buy_count bigint not null,
  buyer_count bigint not null,
  conversion_rate numeric not null,
  repurchase_rate numeric,
  top_category_id bigint
);
comment on table ads.ads_kpi_dashboard is 'One row per day with events.';
comment on column ads.ads_kpi_dashboard.conversion_rate is 'Buyers over active users.';
comment on column ads.ads_kpi_dashboard.repurchase_rate is 'The share of the day''s buyers who also bought in the 7 days before; NULL without buyers.';
comment on column ads.ads_kpi_dashboard.top_category_id is 'The category with the most buys, then the lowest id.';

create table ads.ads_item_top (
  dt date not null,
  item_rank integer not null,
  item_id bigint not null,
  buy_count integer not null,
  pv_count integer not null,
  buyer_count integer not null,
  primary key (dt, item_rank)
);
comment on table ads.ads_item_top is 'One row per day and rank: the 100 most bought items, by buys, then page views, then lowest id.';

create table ads.ads_attribution_path (
  dt date not null,
  path text not null,
  session_count bigint not null,
  is_converted boolean not null,
  first_touch text not null,
  last_touch text not null,
  primary key (dt, path)
);
comment on table ads.ads_attribution_path is 'One row per day and path: the last 5 of a session''s steps up to its first buy, with repeats collapsed, such as pv>cart>buy.';
comment on column ads.ads_attribution_path.first_touch is 'The first step of the path.';
comment on column ads.ads_attribution_path.last_touch is 'The last step before the buy; the path''s last step if there is none such.';

create table ads.ads_user_feature_wide (
  user_id bigint primary key,
  as_of_dt date not null,
  pv_count_3d integer not null,
  cart_count_3d integer not null,
  fav_count_3d integer not null,
  buy_count_3d integer not null,
  pv_count_7d integer not null,
  cart_count_7d integer not null,
  fav_count_7d integer not null,
  buy_count_7d integer not null,
  favorite_category_id bigint,
  most_active_hour smallint,
  last_active_dt date not null,
  days_since_last_buy integer,
  buy_days integer not null,
  buy_count integer not null,
  rfm_segment text not null
);
comment on table ads.ads_user_feature_wide is 'One row per user, as of the latest day with events. The last 3 and 7 days include that day.';
comment on column ads.ads_user_feature_wide.favorite_category_id is 'The category with the most events in the last 7 days, then the lowest id.';
comment on column ads.ads_user_feature_wide.most_active_hour is 'The hour with the most events in the last 7 days, then the earliest.';
comment on column ads.ads_user_feature_wide.rfm_segment is
  'champion, loyal, big_spender, new, at_risk, lapsed or no_purchase: by days since the last buy, buy days and buys, each against the buyers'' mean.';

create table ads.ads_anomaly_daily (
  dt date not null,
  metric text not null,
  value numeric not null,
  mean_7d numeric,
  stddev_7d numeric,
  z_score numeric,
  change_rate numeric,
  is_alert boolean not null,
  primary key (dt, metric)
);
comment on table ads.ads_anomaly_daily is 'One row per day with events and metric, which is a column of ads_kpi_dashboard.';
comment on column ads.ads_anomaly_daily.mean_7d is 'Over those of the 7 days before that have events; NULL with fewer than 3.';
comment on column ads.ads_anomaly_daily.stddev_7d is 'The sample standard deviation of the same days. z_score is NULL if it is 0.';
comment on column ads.ads_anomaly_daily.change_rate is 'The change on the day before: 0.1 is a tenth more.';

create table ads.ads_user_cohort (
  user_id bigint primary key,
  cohort_dt date not null
);
create index on ads.ads_user_cohort (cohort_dt);
comment on table ads.ads_user_cohort is 'One row per user, with the first day on which they were seen.';

create table ads.ads_retention_cohort (
  cohort_dt date not null,
  day_n integer not null,
  dt date not null,
  cohort_size bigint not null,
  retained_count bigint not null,
  retention_rate numeric not null,
  primary key (dt, cohort_dt)
);
comment on table ads.ads_retention_cohort is 'One row per cohort (the users first seen on a day) and day with events, from day_n 0 to 30.';
comment on column ads.ads_retention_cohort.retained_count is 'Users of the cohort who were active on dt, which is cohort_dt + day_n.';
