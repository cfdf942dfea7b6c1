-- A file replaces the period that is chosen and nothing else, after a preview. Each change can be undone.
select test.dwd('dim_member', 'member_id' || E'\n' || '7');
select test.dwd('dim_assistant', 'assistant_id' || E'\n' || '1');
create function test.lines(variadic p_lines text[]) returns jsonb language sql as $$
  select jsonb_agg(jsonb_build_object(
    'biz_date', split_part(line, ' ', 1), 'amount', split_part(line, ' ', 2),
    'member_id', 7, 'assistant_ids', array[1]))
  from unnest(p_lines) as line
$$;
create view test.amounts as select array_agg(amount::integer order by amount) as amounts from dws.dws_ml_manual_alloc;
create view test.changes as
select array_agg(change_id order by change_id) as ids from dws.dws_ledger_change where site_id = 1;
select dws.replace_ledger(1, test.lines('2025-11-30 1', '2025-12-05 2', '2025-12-31 3', '2026-01-01 4'), 'first');

select dws.draft_ledger(1, test.lines('2025-12-05 2', '2025-12-06 5', '2025-12-06 5', '2095-12-07 6'), 'corrected');
select test.expect($$
  select p.* from dws.dws_ledger_draft,
    dws.preview_ledger(1, dws.draft_lines(1, draft_id), first_day, last_day) as p$$, $$
  change  | row_no | amount | questions
  kept    | 1      | 2      | {}
  added   | 2      | 5      | {identical_rows}
  added   | 3      | 5      | {identical_rows}
  outside | 4      | 6      | {future_date}
  removed |        | 3      | {}
$$);
select test.expect('test.amounts', E'amounts \n {1,2,3,4}');
select dws.confirm_draft(1, (select draft_id from dws.dws_ledger_draft));
select test.expect('test.amounts', E'amounts \n {1,2,4,5,5}');
select test.expect_none('dws.dws_ledger_draft_line');

select dws.delete_ledger_line(1, id)
from unnest(array(select source_id from dws.dws_ml_manual_alloc where amount = 5)) as id;
select test.expect('test.amounts', E'amounts \n {1,2,4}');
select test.expect_error('select dws.undo_ledger_change(1, ids[2]) from test.changes', 'undo that first');
select test.expect_error('select dws.undo_ledger_change(2, ids[4]) from test.changes', 'has no change');
select dws.undo_ledger_change(1, ids[3]), dws.undo_ledger_change(1, ids[4]) from test.changes;
select test.expect('test.amounts', E'amounts \n {1,2,4,5,5}');
select dws.undo_ledger_change(1, ids[2]) from test.changes;
select test.expect('test.amounts', E'amounts \n {1,2,3,4}');
select test.expect_error('select dws.undo_ledger_change(1, ids[2]) from test.changes', 'still stands');

select test.expect_error($$
  select dws.replace_ledger(1, test.lines('2026-01-01 9'), 'x', first_day => '2025-12-01', last_day => '2025-12-31')$$,
  'a line of 2026-01-01 lies outside');
select etl.issue_login('Mei', '{reader,recorder}', '{2}');
select test.expect_error($$select dws.replace_ledger(1, '[]', 'x', login => 'Mei')$$, 'takes the right recorder');

-- An erased member leaves a draft too, and no undo brings them back.
select dws.draft_ledger(1, test.lines('2025-12-05 2'), 'waiting');
insert into dws.dws_member_due values (1, 7, '2025-12-05', '2025-12-20');
select etl.erase_person('member', '7');
select test.expect_none('select member_id from dws.dws_ledger_draft_line
  union all select member_id from dws.dws_member_due
  union all select member_id from dws.dws_ml_manual_source');

-- A year mistyped into the past does not propose to clear the months between. A month without lines parts nothing.
select dws.draft_ledger(1, test.lines('2024-12-05 1', '2025-10-06 2', '2025-12-07 3'), 'mistyped');
select test.expect('dws.dws_ledger_draft', $$
  first_day  | last_day
  2025-10-01 | 2025-12-31
$$);
