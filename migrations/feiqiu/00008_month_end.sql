-- +goose Up
create table dws.dws_pay_rule_change (
  site_id bigint not null,
  change_id bigint generated always as identity,
  changed_at timestamptz not null default now(),
  changed_by text not null,
  days daterange not null,
  old_rule jsonb,
  new_rule jsonb,
  primary key (site_id, change_id)
);
comment on table dws.dws_pay_rule_change is
  'One row per change to a pay rule on some days. old_rule is NULL for a new rule, and new_rule for one that ended.';

create table dws.dws_payroll_working (
  site_id bigint not null,
  salary_month date not null,
  assistant_id bigint not null,
  line text not null,
  working text not null,
  working_zh text not null,
  primary key (site_id, salary_month, assistant_id, line)
);
comment on table dws.dws_payroll_working is
  'One row per line of a salary that was paid: how it was worked out at the close. Rows never change.';

create table dws.dws_ledger_change (
  site_id bigint not null,
  change_id bigint generated always as identity,
  changed_at timestamptz not null default now(),
  changed_by text not null,
  file_name text,
  days datemultirange not null,
  added_count integer not null,
  removed_count integer not null,
  undone_at timestamptz,
  undone_by text,
  primary key (site_id, change_id)
);
comment on table dws.dws_ledger_change is
  'One row per import into the ledger, or per deleted line, which has no file_name. The counts leave out lines that '
  'stayed the same.';

alter table dws.dws_ml_manual_source add column added_in bigint, add column removed_in bigint;
comment on column dws.dws_ml_manual_source.added_in is 'The change_id that brought the line.';
comment on column dws.dws_ml_manual_source.removed_in is 'The change_id that replaced or deleted it.';

create table dws.dws_ledger_draft (
  site_id bigint not null,
  draft_id bigint generated always as identity,
  drafted_by text not null,
  file_name text not null,
  first_day date not null,
  last_day date not null,
  primary key (site_id, draft_id),
  constraint one_draft_per_person unique (site_id, drafted_by)
);
comment on table dws.dws_ledger_draft is
  'One row per ledger file that was uploaded in the console and waits to be confirmed, with the period it replaces.';

create table dws.dws_ledger_draft_line (
  site_id bigint not null,
  draft_id bigint not null,
  row_no integer not null,
  biz_date date not null,
  member_id bigint not null,
  amount numeric not null,
  assistant_ids bigint[] not null,
  remark text,
  primary key (site_id, draft_id, row_no),
  foreign key (site_id, draft_id) references dws.dws_ledger_draft on delete cascade
);
comment on table dws.dws_ledger_draft_line is 'One row per line of a ledger file that waits to be confirmed.';

create table dws.dws_member_due (
  site_id bigint not null,
  member_id bigint not null,
  last_visit_date date not null,
  due_date date not null,
  primary key (site_id, member_id, last_visit_date)
);
create index on dws.dws_member_due (site_id, due_date);
comment on table dws.dws_member_due is
  'One row per absence in which a member became due for a call, with the first day on which that was noted. '
  'last_visit_date is -infinity for one who had never come.';

create table dws.dws_member_due_day (
  site_id bigint not null,
  stat_date date not null,
  primary key (site_id, stat_date)
);
comment on table dws.dws_member_due_day is 'One row per day whose due members are in dws.dws_member_due.';
