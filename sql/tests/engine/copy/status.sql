create view shop_findings as select kind, is_fault, message from etl.findings where pipeline = 'shop';
select test.expect('shop_findings', e'message \n the copy stg.orders has not read public.orders yet');

select test.run('stg.orders');
select test.expect($$select state, data_through >= now() as is_recent from etl.status where pipeline = 'shop'$$, $$
  state | is_recent
  fresh | true $$);

update meta.etl_copy set read_at = '2026-03-01 UTC';
select test.expect($$select state from etl.status where pipeline = 'shop'$$, e'state \n stale');
select test.expect('shop_findings', e'message \n the copy stg.orders last read public.orders at 2026-03-01 08:00');

alter table orders drop details;
select run_copy();
select test.expect('shop_findings', $$
  is_fault | message
  false    | stg.orders has columns that public.orders lacks, and that are not kept up to date: details $$);
