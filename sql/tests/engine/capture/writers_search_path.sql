-- The triggers use no function, operator or type of the writer's, and leave its search_path as it was.
create table rule (starts date, ends date, rate integer);
create table sale (day date) partition by list (day);
create table sale_all partition of sale default;
select etl.watch('rule', 'starts', 'ends', key_column => 'rate'), etl.watch('sale', 'day');
call expect_redone('nothing');

-- Whatever their text names gets a twin that does not work, and that comes first.
create schema own;
do $$
declare
  v_text text := (select string_agg(prosrc, ' ') from pg_proc where pronamespace = 'strata_capture'::regnamespace);
  v_words text[] := array(select distinct regexp_split_to_table(v_text, '\W+'));
  v_fails text := $f$returns boolean language plpgsql as 'begin raise exception ''own''; end';$f$;
  v_statement text;
begin
  for v_statement in
    select format('create function own.%I(%s) %s', proname, oidvectortypes(proargtypes), v_fails)
    from pg_proc where pronamespace = 'pg_catalog'::regnamespace and proname = any (v_words)
      and oidvectortypes(proargtypes) !~ '"any"|internal|cstring'
    union all
    select format('create function own.%s %s', twin, v_fails)
    from unnest('{json_build_array(json),"json_build_object(text, date)"}'::text[]) as twin
    union all
    select format('create type own.%I as ()', typname) from pg_type where typname = any (v_words) and typtype = 'b'
    union all
    select format('create function own.fail(%s, %s) %s', oprleft::regtype, oprright::regtype, v_fails)
      || string_agg(format('create operator own.%s (leftarg = %s, rightarg = %s, function = own.fail)',
        oprname, oprleft::regtype, oprright::regtype), ';')
    from pg_operator where oprname in ('=', '<', '>', '<=', '+', '-', '*<>', '*=')
      and array[oprleft, oprright]::regtype[] <@ '{text,name,record,jsonb,integer,bigint}'
    group by oprleft, oprright
  loop
    execute v_statement;
  end loop;
end $$;

set local search_path = own, pg_catalog, public;
insert into orders values (4, '2026-03-04 12:00Z', 1);
insert into orders values (5, '2026-03-05 12:00Z', 1), (6, '2026-03-06 12:00Z', 1);
insert into rule values ('2026-01-01', '2026-01-02', 1);
update rule set rate = 2;
insert into rule table rule;
update rule set rate = 3;
delete from rule;
insert into sale values ('2026-03-01');
update sale set day = '2026-03-02';
delete from sale;
create temporary table path as select pg_catalog.current_setting('search_path') as path;
set local search_path = public;

select test.expect('path', 'path
  own, pg_catalog, public');
select test.expect($$select count(rows) as readable from meta.etl_change where table_name like 'public.%'$$, 'readable
  11');
call expect_redone('03-04, 03-05, 03-06');
