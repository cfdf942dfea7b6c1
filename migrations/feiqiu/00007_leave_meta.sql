-- +goose Up
-- The schema meta is the engine's alone.

alter table meta.etl_display_score set schema dws;
alter table dws.etl_display_score rename to cfg_display_score;
alter index dws.etl_display_score_pkey rename to cfg_display_score_pkey;

-- The engine's marks say what changed. Every deploy renews the carried totals, so no pending rewrite is lost.
drop table meta.feiqiu_rewrite, meta.feiqiu_view_refresh;

alter table meta.feiqiu_materialized_view set schema dws;
alter table dws.feiqiu_materialized_view rename to cfg_materialized_view;
alter index dws.feiqiu_materialized_view_pkey rename to cfg_materialized_view_pkey;

create table dws.cfg_index_parameter_lock (
  is_the_row boolean primary key default true constraint there_is_one_row check (is_the_row)
);
comment on table dws.cfg_index_parameter_lock is 'One row, on which editors of dws.cfg_index_parameters take turns.';

-- A range type is made anew, since moving it would leave its constructors and its multirange behind.
-- Equality is written as the overlap of one-value ranges, so the exclusion constraints need no btree_gist.
create type dws.text_range as range (subtype = text, collation = "C");

alter table dws.cfg_performance_tier
  drop constraint tiers_of_one_code_do_not_overlap,
  add constraint tiers_of_one_code_do_not_overlap exclude using gist (
    int8range(site_id, site_id, '[]') with &&,
    dws.text_range(tier_code, tier_code, '[]') with &&,
    daterange(effective_from, effective_to, '[]') with &&);

alter table dws.cfg_bonus_rules
  drop constraint rules_with_equal_conditions_do_not_overlap,
  add constraint rules_with_equal_conditions_do_not_overlap exclude using gist (
    int8range(site_id, site_id, '[]') with &&,
    dws.text_range(rule_type, rule_type, '[]') with &&,
    int4range(coalesce(assistant_level, -1), coalesce(assistant_level, -1), '[]') with &&,
    numrange(coalesce(min_hours, 0), coalesce(min_hours, 0), '[]') with &&,
    numrange(coalesce(min_bonus_hours, 0), coalesce(min_bonus_hours, 0), '[]') with &&,
    int4range(coalesce(hours_rank, 0), coalesce(hours_rank, 0), '[]') with &&,
    daterange(effective_from, effective_to, '[]') with &&);

drop type meta.text_range;
