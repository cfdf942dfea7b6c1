create or replace function dws.preview_ledger(site_id bigint, lines jsonb, first_day date, last_day date)
returns table (
  change text, row_no integer, biz_date date, member_id bigint, amount numeric, assistant_ids bigint[], remark text,
  questions text[])
language plpgsql stable set search_path = '' set enable_nestloop = off as $$
#variable_conflict use_variable
declare
  v_days datemultirange := dws.ledger_period(first_day, last_day);
begin
  return query
  select l.*, coalesce(asked.questions, '{}')
  from (
    select * from dws.ledger_difference(site_id, lines, v_days)
    union all
    select 'outside', o.* from dws.ledger_lines(lines) as o where not v_days @> o.biz_date) as l
  left join (
    select q.row_no, array_agg(q.question order by q.question) as questions
    from dws.ledger_questions(site_id, lines) as q group by q.row_no) as asked on asked.row_no = l.row_no;
end $$;
comment on function dws.preview_ledger is
  'What dws.replace_ledger would do to a period: each line as added, removed, kept, or outside the period, with its '
  'dws.ledger_questions.';
