create or replace view meta.console_checks as
select r.*, r.pipeline in (select pipeline from meta.etl_source) as can_fetch from etl.check_results as r;
comment on view meta.console_checks is 'etl.check_results, and whether each window can be fetched again.';
