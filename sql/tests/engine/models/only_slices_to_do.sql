-- A command opens few connections only for a pipeline of models, none of which is to be computed whole.
create view answer as select meta.has_only_slices('shop')::text as is_brief;
select test.expect('answer', e'is_brief \n false');
select model('dm.daily', 'select at::date as day, sum(amount) from app.orders group by 1');
select test.expect('answer', e'is_brief \n false');
call expect_rows('dm.daily', '(2026-03-01,30) (2026-03-02,40)');
update app.orders set amount = 11 where id = 1;
select test.expect('answer', e'is_brief \n true');

create procedure dws.nothing(p_site_id bigint, p_from date, p_to date) language plpgsql as $$ begin end $$;
select etl.register_task('NOTHING', 'shop', 'DWS', 'dws.nothing');
select test.expect('answer', e'is_brief \n false');
