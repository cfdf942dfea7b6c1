-- A reach function that casts a time to a date gets the site's, whatever the connection's zone.
set local timezone = 'America/Los_Angeles';
select etl.register_pipeline('east', 'Asia/Shanghai');
create table public.paid (at timestamptz);
select etl.watch('public.paid', 'at');
create function public.days_paid(bigint, date, date, text[]) returns setof date language sql as 'select at::date from public.paid';
select etl.register_task('PAID', 'east', 'DWS', 'etl.no_transform', depends_on => '{public.paid}', reach => '{"public.paid": "public.days_paid"}');
insert into public.paid values ('2026-03-02 01:00+08');
select test.expect($$select window_start = '2026-03-02 00:00+08' as is_that_day from etl.stale where task_code = 'PAID'$$, e'is_that_day \n true');
