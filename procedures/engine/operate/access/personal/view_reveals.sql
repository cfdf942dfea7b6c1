-- Whether a view's own query does more with a hidden column than list it in its outermost SELECT, under a hidden name.
create or replace function meta.view_reveals(p_view regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp set quote_all_identifiers = off as $$
declare
  -- PostgreSQL prints each item of the outermost list on a line of its own, and indents those of subqueries further.
  c_name constant text := '(?:\w+|"[^"]+")';
  c_plain_item constant text := format('^(?: SELECT|   ) (?:%1$s\.)?(?:%1$s AS )?(%1$s),?$', c_name);
  v_rule pg_rewrite := (select w from pg_rewrite as w where ev_class = p_view and rulename = '_RETURN');
  v_hidden_results text[] := array(select quote_ident(name) from unnest(meta.hidden_columns(p_view)) as name);
  v_used name[];
  v_rest text;
begin
  -- pg_depend does not record the use of a whole row. The parsed query has it as column 0, with the row's type.
  if exists (
    select from regexp_matches(v_rule.ev_action::text, ':varattno 0 :vartype (\d+)', 'g') as m
    join pg_type as t on t.oid = m[1]::oid
    where meta.hidden_columns(t.typrelid) <> '{}'
      -- The row of a join that has an alias is a mere record, and may hold any table's columns.
      or t.oid = 'record'::regtype and v_rule.ev_action::text ~ '\} :rtindex '
        and exists (select from meta.view_reads(p_view) as source where meta.hidden_columns(source) <> '{}'))
  then
    return true;
  end if;

  v_used := array(
    select p.column_name from pg_depend as d
    join meta.personal_columns as p on (p.relation, p.column_number) = (d.refobjid, d.refobjsubid)
    where d.classid = 'pg_rewrite'::regclass and d.objid = v_rule.oid and d.refclassid = 'pg_class'::regclass
      and d.refobjid <> p_view);
  if v_used = '{}' then
    return false;
  end if;

  select string_agg(line, e'\n') into v_rest from string_to_table(pg_get_viewdef(p_view), e'\n') as line
  where not coalesce(substring(line from c_plain_item) = any (v_hidden_results), false);
  return exists (select from unnest(v_used) as name where v_rest ~ ('(?<!\w)' || meta.regexp_for(replace(name, '"', '""'))
      || '(_\d+)?(?!\w)')) -- A name that clashes is printed with a number.
    -- A set operation and a list of column aliases take columns without naming them.
    or v_rule.ev_action::text ~ ':setOperations \{|:alias \{ALIAS :aliasname (\\.|\S)+ :colnames \(';
end $$;
