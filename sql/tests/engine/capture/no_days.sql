-- A task whose dependencies name no day builds nothing, and the status says so until it gets a start.
create view dayless as select split_part(message, ' ', 1) as task from etl.findings where kind = 'no_days';
create table rule (starts date, ends date);
create table label (name text);
insert into rule values ('2026-03-01', '2026-03-02');
select etl.watch('rule', 'starts', 'ends'), etl.watch('label');
select etl.register_model('mart.amounts', 'select amount, count(*) from public.orders group by 1', pipeline => 'shop');
select etl.register_model('mart.days', 'select ordered_at::date as day from public.orders group by 1', pipeline => 'shop');
select etl.drop_task('BY_DAY');
create procedure nothing(p_site_id bigint) language plpgsql as 'begin end';
select etl.register_task('LABELS', 'shop', 'DWD', 'nothing', depends_on => '{label}', grain => 'snapshot');
select etl.register_task('LATEST', 'shop', 'DWD', 'nothing', depends_on => '{orders}', grain => 'snapshot');
select etl.register_task(code, 'shop', 'DWS', 'note_days', depends_on => tables::text[], window_days => 1)
from (values ('RULES', '{rule,label}'), ('AMOUNTS', '{mart.amounts}'), ('DAYS', '{mart.days,label}'),
  ('BOTH', '{rule,orders}'), ('OF_LABELS', '{LABELS}'), ('OF_LATEST', '{LATEST}')) as t (code, tables);
select test.expect('dayless', 'task
  AMOUNTS
  OF_LABELS
  RULES');
call etl.run_stale('shop');
select test.expect($$select state from etl.status where pipeline = 'shop'$$, 'state
  stale');

select etl.drop_task('AMOUNTS'), etl.drop_task('OF_LABELS');
select etl.register_task('RULES', 'shop', 'DWS', 'note_days', depends_on => '{rule}', start_at => current_date - 3);
call etl.run_stale('shop');
select test.expect_none('dayless');
select test.expect($$select state from etl.status where pipeline = 'shop'$$, 'state
  fresh');
