-- Of a view's or some routines' code, what may carry a withheld column into p_target; NULL if nothing can.
-- For a personal column that is all of it. A field of a free-form one is judged by its name, as a column is, and the
-- rest can only be carried as text.
create or replace function meta.code_that_counts(
  p_code text, p_column meta.withheld_columns, p_target regclass, p_withheld meta.withheld_columns[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_filler constant text := '(?:[\s)]|::\w+(?:\[\])?)*'; -- What PostgreSQL prints between two steps of a path.
  c_path constant text := format($re$(?:%1$s->\s*(?:'[^']*'|\d+))*%1$s(?:->>?|#>>?)\s*'[^']*'$re$, c_filler);
  c_member constant text := '(?:[\s)"]|\[[^]]*\])*\.\s*"?\w+'; -- "(contact).phone", "contacts[1].phone"
  v_column constant text := meta.regexp_for_word(p_column.column_name);
  v_read record;
  v_reads_personal boolean;
begin
  if not p_column.is_free_form then
    return p_code;
  end if;

  v_reads_personal := exists (
    select from regexp_matches(p_code, format('%s((?:%s)+)', v_column, c_member), 'gi') as m,
      regexp_split_to_table(m[1], '\W+') as member
    where meta.is_personal_field(member));
  for v_read in
    -- An empty path gives the whole document.
    select m[1] as text, m[2] ~ '>>' and m[2] !~ '#>>\s*''\s*\{\s*\}' as is_value, exists (
      select from regexp_split_to_table(m[2], '[''{},"]') as key where meta.is_personal_field(key)) as is_personal
    from regexp_matches(p_code, format('(%s"?(%s))', v_column, c_path), 'gi') as m
  loop
    v_reads_personal := v_reads_personal or v_read.is_personal;
    if v_read.is_value and not v_read.is_personal then
      p_code := replace(p_code, v_read.text, 'open_field');
    end if;
  end loop;

  return case when v_reads_personal or exists (
    select from pg_attribute as a join pg_type as t on t.oid = a.atttypid
    where a.attrelid = p_target and a.attnum > 0 and t.typcategory not in ('B', 'D', 'N', 'T') and t.typname <> 'uuid'
      and a.attnum not in (select column_number from unnest(p_withheld) where relation = p_target and not is_free_form))
    then p_code end;
end $$;
