-- In the code, the rows that a trigger is given go by their table's name.
create or replace view meta.trigger_writes as
with trigger as materialized (
  select tgfoid, tgrelid, bool_or(tgtype & 3 = 3) as is_before_row, -- the bits for "row" and "before"
    array_agg(tgnewtable) || array_agg(tgoldtable) as row_names,
    string_agg(replace(encode(tgargs, 'escape'), '\000', ' '), ' ') as arguments
  from pg_catalog.pg_trigger as t join pg_catalog.pg_proc as p on p.oid = t.tgfoid
  where t.tgparentid = 0 and meta.holds_data(p.pronamespace)
    and p.pronamespace is distinct from to_regnamespace('strata_capture')
  group by tgfoid, tgrelid
), fired (own_table, source, is_before_row, row_names, arguments, function_oid, rule_oid) as materialized (
  select tgrelid, meta.code_behind(array[tgfoid]), is_before_row, row_names, arguments, tgfoid, null::oid from trigger
  union all
  select ev_class, pg_get_ruledef(oid), false, '{}', null, null, oid from pg_catalog.pg_rewrite
  where rulename <> '_RETURN' and oid >= 16384 -- those below are PostgreSQL's own
)
select target,
  own_table::regclass || array(
    select meta.relations_reached('pg_proc', function_oid) where function_oid is not null
    union
    select refobjid from pg_catalog.pg_depend
    where classid = 'pg_catalog.pg_rewrite'::regclass and objid = rule_oid and refclassid = c.tableoid) as sources,
  regexp_replace(source, format('\m(%s)\M', array_to_string('{new,old}' || row_names, '|')), c.relname, 'gi') as code
from fired
join pg_catalog.pg_class as c on c.oid = own_table and meta.holds_data(c.relnamespace)
cross join meta.trigger_targets(source, own_table, is_before_row, arguments) as target;
comment on view meta.trigger_writes is
  'One row per trigger or rule of the warehouse''s own and table that it writes, with what it can read and its code.';
