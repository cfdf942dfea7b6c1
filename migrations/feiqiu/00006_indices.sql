-- +goose Up
create table dws.dws_member_winback_index (
  site_id bigint not null,
  member_id bigint not null,
  stat_date date not null,
  lookback_days integer not null,
  days_since_visit integer,
  usual_gap_days numeric,
  recent_amount numeric not null,
  cash_balance numeric not null,
  overdue_score numeric not null,
  drop_score numeric not null,
  recharge_score numeric not null,
  value_score numeric not null,
  raw_score numeric not null,
  is_due boolean not null,
  display_score numeric,
  primary key (site_id, member_id)
);
comment on table dws.dws_member_winback_index is 'Snapshot: one row per established member (segment OLD) on the as-of day, with the win-back index, WBI.';

create table dws.dws_member_newconv_index (
  site_id bigint not null,
  member_id bigint not null,
  stat_date date not null,
  lookback_days integer not null,
  days_since_visit integer,
  days_since_recharge integer,
  recent_amount numeric not null,
  cash_balance numeric not null,
  welcome_score numeric not null,
  need_score numeric not null,
  recharge_score numeric not null,
  value_score numeric not null,
  active_multiplier numeric not null,
  raw_score numeric not null,
  is_due boolean not null,
  display_score numeric,
  primary key (site_id, member_id)
);
comment on table dws.dws_member_newconv_index is 'Snapshot: one row per new member (segment NEW) on the as-of day, with the conversion index, NCI.';

create table dws.dws_member_assistant_relation_index (
  site_id bigint not null,
  member_id bigint not null,
  assistant_id bigint not null,
  stat_date date not null,
  meeting_count integer not null,
  days_since_meeting integer,
  rs_raw numeric not null,
  ms_raw numeric not null,
  ml_raw numeric not null,
  os_share numeric not null,
  os_label text not null,
  os_display numeric not null,
  rs_display numeric,
  ms_display numeric,
  ml_display numeric,
  primary key (site_id, member_id, assistant_id)
);
comment on table dws.dws_member_assistant_relation_index is 'Snapshot: one row per member and assistant with a recent service or ledger share: strength (RS), momentum (MS), money link (ML) and ownership (OS).';

create table dws.dws_index_percentile_history (
  site_id bigint not null,
  index_type text not null,
  stat_date date not null,
  compression_mode integer not null,
  score_count integer not null,
  percentile_low double precision not null,
  percentile_high double precision not null,
  smoothed_low double precision not null,
  smoothed_high double precision not null,
  primary key (site_id, index_type, stat_date)
);
comment on table dws.dws_index_percentile_history is 'One row per index and as-of day: the percentiles of its compressed raw scores, and the smoothed ones that display scores use.';

create table meta.etl_display_score (
  index_type text primary key,
  task_code text not null,
  target text not null,
  raw_column text not null,
  display_column text not null
);
comment on table meta.etl_display_score is 'One row per raw score that the smooth worker scales to 0..10 after the task''s procedure.';

create table dws.dws_ml_manual_source (
  site_id bigint not null,
  source_id bigint generated always as identity,
  biz_date date not null,
  member_id bigint not null,
  amount numeric not null,
  assistant_ids bigint[] not null,
  remark text,
  file_name text not null,
  row_no integer,
  imported_at timestamptz not null default now(),
  replaced_at timestamptz,
  primary key (site_id, source_id),
  constraint amount_is_positive_whole_cents check (amount > 0 and amount < 'infinity' and amount = round(amount, 2)),
  constraint row_names_an_assistant check (cardinality(assistant_ids) > 0)
);
create index on dws.dws_ml_manual_source (site_id, biz_date) where replaced_at is null;
comment on table dws.dws_ml_manual_source is 'One row per imported line of the manual ledger. Lines that a later file replaced stay, with replaced_at set.';

create table dws.dws_ml_manual_alloc (
  site_id bigint not null,
  biz_date date not null,
  source_id bigint not null,
  member_id bigint not null,
  assistant_id bigint not null,
  amount numeric not null,
  primary key (site_id, biz_date, source_id, assistant_id)
);
comment on table dws.dws_ml_manual_alloc is 'One row per assistant''s share of a ledger line that is in force.';
