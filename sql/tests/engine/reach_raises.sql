-- A reach function that raises leaves its task stale on any day, and is named by the run that fails.
select etl.register_pipeline('shop');
create table public.paid (at timestamptz);
select etl.watch('public.paid', 'at');
create function public.days_paid(bigint, date, date, text[]) returns setof date
language sql stable as 'select $2 + 1 / $1::int';
select etl.register_task('PAID', 'shop', 'DWS', 'etl.no_transform', depends_on => '{public.paid}',
  reach => '{"public.paid": "public.days_paid"}');
insert into public.paid values ('2026-03-02 01:00Z');

select test.expect_same($$select task_code, window_start, window_end from etl.stale where pipeline = 'shop'$$,
  $$select 'PAID' as task_code, null::timestamptz as window_start, null::timestamptz as window_end$$);
select test.expect($$select state, message from etl.status join etl.findings using (pipeline) where pipeline = 'shop'$$, $$
  state | message
  stale | stale, and in no request: PAID
$$);
select test.expect_error($$call etl.run_stale('shop')$$,
  'could not be planned: the reach function public.days_paid failed: division by zero');
