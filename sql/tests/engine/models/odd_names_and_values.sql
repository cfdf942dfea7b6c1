-- Names that need quotes or that Strata's own SQL uses, and values at the ends of their types.
create schema "Odd %s";
create table "Odd %s"."a ""b""" ("%I $1" text, value date, r numeric, t timestamptz, spot point, share float8);
create procedure expect_all_right() language plpgsql set timezone = 'Asia/Shanghai' as $$
declare
  v_model record;
  v_expected text;
begin
  for v_model in select distinct model, query from etl.models where pipeline = 'shop' loop
    execute format($sql$select coalesce(string_agg(q::text, ' ' order by q::text collate "C"), '') from (%s) as q$sql$,
      v_model.query) into v_expected;
    call expect_rows(v_model.model, v_expected);
  end loop;
end $$;

select model('"Odd %s"."it''s"', $$
  select "%I $1", count(*) as m, '$2 %s $query$' as slice from "Odd %s"."a ""b""" as r group by 1$$);
select model('dm.by_value', $$select value, spot, share, null as nothing from "Odd %s"."a ""b""" as slice$$);
select model('dm.by_r', $$select r, max(share) as d from "Odd %s"."a ""b""" as m group by r$$);
select model('dm.by_month', $$
  select date_trunc('month', t) as since, count(*) as until from "Odd %s"."a ""b""" group by 1$$);
call expect_all_right();

insert into "Odd %s"."a ""b""" values
  (e'"{\\ ''\n', 'infinity', 'NaN', 'infinity', '(1,2)', 'NaN'),
  ('', '0044-03-15 BC', 1e-30, '0044-03-15 BC', '(1,2)', '-0'),
  ('NULL', '-infinity', 'Infinity', '1900-12-31 23:59:59+08:05:43', null, 0.1 + 0.2::float8),
  ((select string_agg(md5(n::text), '') from generate_series(1, 400) as n), '9999-12-31', 0, '12000-01-01', null, 1);
call expect_all_right();
delete from "Odd %s"."a ""b""" where spot is not null;
update "Odd %s"."a ""b""" set share = 2;
call expect_all_right();
select test.expect_none('select model from tracing where traced_by is null');
select test.expect_none('select table_name, fallback from meta.etl_model where fallback is not null');
