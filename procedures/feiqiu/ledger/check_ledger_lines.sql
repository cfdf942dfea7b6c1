create or replace function dws.check_ledger_lines(p_lines jsonb, p_days datemultirange)
returns void language plpgsql immutable set search_path = '' as $$
declare
  v_twice bigint := (
    select min(id) from (
      select id from dws.ledger_lines(p_lines) with ordinality as l, unnest(l.assistant_ids) as id
      group by l.ordinality, id having count(*) > 1) as repeated);
  v_outside date := (select min(biz_date) from dws.ledger_lines(p_lines) where not p_days @> biz_date);
begin
  if v_twice is not null then
    raise exception 'a line names the assistant % twice', v_twice using errcode = 'invalid_parameter_value';
  elsif v_outside is not null then
    raise exception 'a line of % lies outside the period to replace', v_outside
      using errcode = 'invalid_parameter_value';
  end if;
end $$;
comment on function dws.check_ledger_lines is 'Raises if a line names an assistant twice, or is not of the given days.';
