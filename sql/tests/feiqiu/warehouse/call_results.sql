-- A call counts once and can be undone. Those who were due are followed for 14 days, from the call if there was one.
-- Each comes every 4 days, the last time on 20 May, and is noted as due on 2 June: four weeks before the as-of day.
call test.visits(1, '{41, 45, 49, 53, 12, 11, 2}', 100);  -- called on 8 June, back on the 18th and 19th
call test.visits(2, '{41, 45, 49, 53}', 100);             -- called, and not back
call test.visits(3, '{41, 45, 49, 53, 20}', 100);         -- back unasked on 10 June, and called after that
call test.visits(4, '{41, 45, 49, 53, 12}', 100);         -- back unasked, but after 16 days
call test.build();
insert into dws.dws_member_call (site_id, member_id, called_at)
values (1, 1, '2026-06-08 12:00+08'), (1, 2, '2026-06-25 12:00+08'), (1, 3, '2026-06-11 12:00+08');
select test.expect($$
  select *, called_at is not null as was_called from dws.call_results(1, '2026-05-21', '2026-06-05')$$, $$
  member_id | due_date   | was_called | counted_until | is_over | came_back_on | spent
  1         | 2026-06-02 | true       | 2026-06-22    | true    | 2026-06-18   | 200
  2         | 2026-06-02 | true       | 2026-07-09    | false   |              | 0
  3         | 2026-06-02 | false      | 2026-06-16    | true    | 2026-06-10   | 100
  4         | 2026-06-02 | false      | 2026-06-16    | true    |              | 0
$$);

delete from dws.dws_member_call;
select dws.record_call(1, 2, 'Friday', called_by => 'Mei');
select dws.record_call(1, 2, 'Friday', called_by => 'Mei');
select dws.record_call(1, 2, 'try 13800130001', called_by => 'Lan');
select test.expect('dws.dws_member_call', $$
  called_by | note
  Mei       | Friday / Lan: try 138****0001
$$);
select test.expect_none('select member_id from dws.v_call_list where member_id = 2');
select test.expect_error('select dws.undo_call(2, (select call_id from dws.dws_member_call))', 'site 2 has no call');
select dws.undo_call(1, (select call_id from dws.dws_member_call));
select test.expect('select member_id from dws.v_call_list where member_id = 2', E'member_id \n 2');
