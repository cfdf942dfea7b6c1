-- With the reach etl.same_keys, a window is given the keys that changed in it, unless something else has made it stale.
create table seen (day date, keys text[]);
create table seen_by_snapshot (keys text[]);
create table seen_by_reader (keys text[]);
create procedure note_keys(p_site_id bigint, p_from date, p_to date) language sql as $$
  delete from seen where day = p_from;
  insert into seen values (p_from, case when etl.changed_keys() is not null
    then array(select unnest(etl.changed_keys()) order by 1) else '{all}' end);
$$;
create procedure note_snapshot(p_site_id bigint) language sql as $$
  delete from seen_by_snapshot;
  insert into seen_by_snapshot values (coalesce(etl.changed_keys(), '{all}'));
$$;
create procedure note_reader(p_site_id bigint, p_keys text[]) language sql as $$
  delete from seen_by_reader;
  insert into seen_by_reader values (coalesce(p_keys, '{all}'));
$$;
create function change(p_day date, p_keys text[]) returns void language sql as $$
  select etl.mark_changed('SALE_DAILY', 0, p_day, p_day + 1, p_keys)
$$;
select etl.register_task('SEEN', 'sales', 'ADS', 'note_keys', 'seen', '{SALE_DAILY}', window_days => 1,
  reach => '{"SALE_DAILY": "etl.same_keys"}');
select etl.register_task('SNAPSHOT', 'sales', 'ADS', 'note_snapshot', 'seen_by_snapshot', '{SALE_DAILY}', 'snapshot',
  reach => '{"SALE_DAILY": "etl.same_keys"}');
select etl.register_task('READER', 'sales', 'ADS', 'note_reader', 'seen_by_reader', '{SEEN}', 'keys');
call etl.run_stale('sales');
create view three_days as select * from seen where day in ('2026-03-01', '2026-03-05', '2026-03-09');

-- Each day gets its own keys. One that was never built needs all.
select change('2026-03-01', '{a}'), change('2026-03-01', '{a,b}'),
  change('2026-03-05', '{c}'), change('2026-03-09', '{d}');
call etl.run_stale('sales');
select test.expect('three_days', $$
  day        | keys
  2026-03-01 | {a,b}
  2026-03-05 | {c}
  2026-03-09 | {all}
$$);

-- The keys go no further unless the procedure says so.
select change('2026-03-01', '{e}');
call etl.run_stale('sales');
select test.expect('seen_by_snapshot', e'keys \n {e}');
select test.expect('seen_by_reader', e'keys \n {all}');

-- A change without keys, or any other cause, has its own days redone whole.
select change(day, '{f}') from three_days;
select change('2026-03-01', null), etl.mark_stale('SEEN', 0, '2026-03-05', '2026-03-06');
call etl.run_stale('sales');
select test.expect('three_days', $$
  day        | keys
  2026-03-01 | {all}
  2026-03-05 | {all}
  2026-03-09 | {f}
$$);
select test.expect('seen_by_snapshot', e'keys \n {all}');

-- So has a day whose rows were pruned.
select etl.mark_pruned('seen', 0, '2026-03-02');
select change(day, '{g}') from three_days;
call etl.run_stale('sales');
select test.expect('three_days', $$
  day        | keys
  2026-03-01 | {all}
  2026-03-05 | {g}
  2026-03-09 | {g}
$$);

-- So has a day of a table that was edited by hand, which is verified.
select meta.review_tables(p_may_lock => true); -- as a worker does, to put the triggers on
update seen set keys = '{by hand}' where day = '2026-03-05';
select change('2026-03-05', '{i}');
call etl.run_stale('sales');
select test.expect($$select keys from seen where day = '2026-03-05'$$, e'keys \n {all}');
delete from meta.etl_edit;

-- A verification passes over the windows that are redone, so those are given no keys.
select change('2026-03-05', '{h}');
select meta.next_run(etl.enqueue('sales', tasks => '{SEEN}', processing_mode => 'increment_verify'));
select test.expect($$select keys is null as is_whole from meta.etl_run where finished_at is null and not is_trial$$,
  e'is_whole \n true');
