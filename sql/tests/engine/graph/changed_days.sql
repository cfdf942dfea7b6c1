-- A snapshot learns on which days each dependency has changed since it last ran.
create table rule (amount int);
create table seen (sales datemultirange, rules datemultirange);
create procedure note_changes(p_site_id bigint) language sql as $$
  delete from seen;
  insert into seen values (etl.changed_days('SALE_DAILY'), etl.changed_days('rule'));
$$;
select etl.watch('rule');
select etl.register_task('SEEN', 'sales', 'ADS', 'note_changes', 'seen', '{sale_daily,rule}', 'snapshot');
call etl.run_stale('sales');

insert into sale values ('2026-03-03 10:00Z', 1), ('2026-03-08 10:00Z', 1);
call etl.run_stale('sales');
select test.expect('seen', $$
  sales                                             | rules
  {[2026-03-03,2026-03-04),[2026-03-08,2026-03-09)} | {}
$$);

insert into rule values (1);
call etl.run_stale('sales');
select test.expect('seen', $$
  sales | rules
  {}    | {(,)}
$$);

-- With any other cause, all days may have.
select etl.mark_stale('SEEN');
call etl.run_stale('sales');
select test.expect('seen', $$
  sales | rules
  {(,)} | {(,)}
$$);
