-- Whether a view's own query does more with a withheld column than give it, in its outermost SELECT, to one that is
-- withheld too. p_withheld is all of meta.withheld_columns.
create or replace function meta.view_reveals(p_view regclass, p_withheld meta.withheld_columns[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp set quote_all_identifiers = off as $$
declare
  -- Of a table or a join, whose columns it then takes without naming them.
  c_column_aliases constant text := ':colnames \((\\.|[^)])*\)\} :eref \{(\\.|[^}])*\} :rtekind [02] ';
  v_rule pg_rewrite := (select w from pg_rewrite as w where ev_class = p_view and rulename = '_RETURN');
  v_whole_rows regclass[];
  v_column meta.withheld_columns;
  v_rest text;
begin
  if exists (select from meta.etl_endpoint
    where p_view::text in (format('ods.%I', entity), format('ods.%I', entity || '_current')))
  then
    return false; -- These only put a payload together, and pass it on.
  end if;

  -- pg_depend does not record the use of a whole row. The parsed query has it as column 0, with the row's type.
  v_whole_rows := array(
    select source from regexp_matches(v_rule.ev_action::text, ':varattno 0 :vartype (\d+)', 'g') as m
    join pg_type as t on t.oid = m[1]::oid
    join meta.view_reads(p_view) as source on source = t.typrelid
      -- The row of a join that has an alias is a mere record, and may hold any table's columns.
      or t.oid = 'record'::regtype and v_rule.ev_action::text ~ '\} :rtindex ');

  for v_column in
    select * from unnest(p_withheld)
    where relation = any (v_whole_rows) or (relation, column_number) in (
      select refobjid, refobjsubid from pg_depend
      where classid = 'pg_rewrite'::regclass and objid = v_rule.oid and refclassid = 'pg_class'::regclass
        and refobjid <> p_view)
  loop
    -- In a set operation, a later branch's names are not those of the result. The outermost query's comes last.
    v_rest := case when split_part(v_rule.ev_action::text, ':setOperations ', -1) like '{%' then pg_get_viewdef(p_view)
      else meta.without_withheld_items(p_view, p_withheld) end;
    v_rest := meta.code_that_counts(v_rest, v_column, p_view, p_withheld);
    continue when v_rest is null;
    if v_column.relation = any (v_whole_rows) or v_rule.ev_action::text ~ c_column_aliases
      -- A name that clashes is printed with a number.
      or v_rest ~ ('(?<!\w)' || meta.regexp_for(replace(v_column.column_name, '"', '""')) || '(_\d+)?(?!\w)')
    then
      return true;
    end if;
  end loop;
  return false;
end $$;
