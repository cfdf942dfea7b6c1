create or replace function dws.ledger_questions(site_id bigint, lines jsonb)
returns table (row_no integer, question text) language plpgsql stable set search_path = '' as $$
#variable_conflict use_variable
declare
  v_today date := etl.today('feiqiu', site_id);
  v_members bigint[] := array(select m.member_id from dwd.dim_member as m where m.site_id = site_id);
  v_assistants bigint[] := array(select a.assistant_id from dwd.dim_assistant as a where a.site_id = site_id);
begin
  return query
  select l.row_no, q.name
  from (
    select d.*, d.member_id not in (select unnest(v_members)) as is_stranger,
      count(*) over (partition by d.biz_date, d.member_id, d.amount, d.assistant_ids, d.remark) as copies
    from dws.ledger_lines(lines) as d) as l
  cross join lateral (values
    ('future_date', dws.is_far_ahead(l.biz_date, v_today)),
    ('identical_rows', l.copies > 1),
    ('unknown_member', l.is_stranger),
    ('unknown_assistant', not l.assistant_ids <@ v_assistants)) as q (name, applies)
  where q.applies
  order by 1, 2;
end $$;
comment on function dws.ledger_questions is
  'What may be a mistake in ledger lines, by row: future_date, identical_rows, unknown_member or unknown_assistant.';
