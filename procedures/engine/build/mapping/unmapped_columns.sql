create or replace function meta.unmapped_columns(p_mapping meta.etl_mapping, p_site meta.etl_site)
returns table (column_name text, value_sql text, inputs text[], is_generated boolean)
language plpgsql stable set search_path = '' as $$
declare
  v_target regclass := p_mapping.target::regclass;
begin
  return query
  with filled (name, value, inputs) as (
    select 'site_id', quote_nullable(p_site.site_id), null::text[]
    union all
    select 'biz_date', format('etl.business_day(%I, %L, %L)', p_mapping.dated_by, p_site.time_zone, p_site.day_start),
      array[p_mapping.dated_by]
    where p_mapping.dated_by is not null and p_mapping.kind = 'fact'
    union all
    select 'line_no', '1', null where p_mapping.rows_from is not null
    union all
    select v.*, null from (values
      ('valid_from', '''-infinity'''), ('valid_to', '''infinity'''), ('is_current', 'true'), ('observed_at', 'now()')) v
    where p_mapping.kind = 'dimension'
  )
  select a.attname::text collate "default",
    format('(%s)::%s', coalesce(f.value, pg_get_expr(d.adbin, d.adrelid), case when a.attidentity <> '' then '1' end,
      'null'), format_type(a.atttypid, a.atttypmod)),
    coalesce(f.inputs, array(
      -- A generated column may be worked out from biz_date, and so from the column that gives that.
      select unnest(i.attname::text collate "default"
        || (select o.inputs from filled o where o.name = i.attname))
      from pg_depend p join pg_attribute i on i.attrelid = p.refobjid and i.attnum = p.refobjsubid
      where p.classid = 'pg_attrdef'::regclass and p.objid = d.oid and p.refobjid = v_target and i.attnum <> a.attnum)),
    a.attgenerated <> ''
  from pg_attribute a
  left join pg_attrdef d on d.adrelid = a.attrelid and d.adnum = a.attnum
  left join filled f on f.name = a.attname
  where a.attrelid = v_target and a.attnum > 0 and not a.attisdropped
    and a.attname not in (select m.column_name from meta.mapped_columns(p_mapping, null) m);
end $$;

comment on function meta.unmapped_columns is
  'The columns of a mapping''s table that no field fills: the SQL for what a record''s first row gets in each, and the '
  'columns that it reads.';
