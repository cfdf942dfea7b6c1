create or replace function meta.row_checks(p_mapping meta.etl_mapping, p_site meta.etl_site)
returns table (raw text, api_field text, value_sql text, check_sql text)
language plpgsql stable set search_path = '' as $$
begin
  return query
  with mapped as materialized (
    select * from meta.mapped_columns(p_mapping, p_site.time_zone)
  ), unmapped as materialized (
    select * from meta.unmapped_columns(p_mapping, p_site)
  ), rule as (
    select c.conname, concat('_check_', c.oid) as raw, pg_get_expr(c.conbin, c.conrelid) as expression, array(
        select a.attname::text collate "default" from unnest(c.conkey) with ordinality k (attnum, n)
        join pg_attribute a on a.attrelid = c.conrelid and a.attnum = k.attnum order by k.n) as names
    from pg_constraint c where c.conrelid = p_mapping.target::regclass and c.contype = 'c'
  ), input as (
    -- The columns that a rule names, and those that they are worked out from.
    select r.raw as rule_raw, i.name, min(k.n) as place
    from rule r
    cross join unnest(r.names) with ordinality k (name, n)
    left join unmapped u on u.column_name = k.name
    cross join unnest(k.name || u.inputs) i (name)
    group by r.raw, i.name
  ), cell as (
    select i.rule_raw, m.*, row_number() over (partition by i.rule_raw order by i.place, i.name) - 1 as place
    from input i join mapped m on m.column_name = i.name
  )
  select r.raw, string_agg(c.api_field, ', ' order by c.place),
    format('json_build_array(%s)::text', string_agg(c.raw, ', ' order by c.place)),
    format($sql$(
      select case when (%s) is false then meta.bad_value(%s, %L) end
      from (select * %s from (select * %s from (select %s from (select %s) texts offset 0) typed) filled) whole)$sql$,
      r.expression, r.raw, 'allowed by the constraint ' || r.conname, other.generated, other.filled,
      string_agg(format('%s as %I', c.typed_sql, c.column_name), ', '),
      string_agg(format('%s::json ->> %s as %s', r.raw, c.place, c.raw), ', '))
  from rule r
  join cell c on c.rule_raw = r.raw
  cross join lateral (
    select string_agg(item, '') filter (where not u.is_generated), string_agg(item, '') filter (where u.is_generated)
    from input i join unmapped u on u.column_name = i.name, format(', %s as %I', u.value_sql, u.column_name) item
    where i.rule_raw = r.raw) other (filled, generated)
  where r.names <> array[c.column_name] -- That is meta.column_check_sql's.
  group by r.raw, r.conname, r.expression, other.filled, other.generated;
end $$;

comment on function meta.row_checks is
  'The check constraints that go beyond one mapped column, each as one more cell of a version: the SQL for its text, '
  'which lists the texts of the mapped columns that it depends on, and the SQL that raises if they break it.';
