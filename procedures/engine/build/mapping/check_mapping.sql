create or replace function meta.check_mapping(p_mapping meta.etl_mapping, p_fields text[], p_pipeline text) returns void
language plpgsql stable set search_path = '' as $$
declare
  v_target regclass := p_mapping.target::regclass;
  v_columns text[] := array(select unnest(p_fields[:][1:1]));
  v_fault text;
begin
  perform meta.check_name('kind', p_mapping.kind, '{fact,dimension}');
  perform meta.check_target(v_target,
    array[p_mapping.key_column, p_mapping.dated_by, p_mapping.link,
      case when p_mapping.dated_by is not null then 'biz_date' end,
      case when p_mapping.rows_from is not null then 'line_no' end]
    || case when p_mapping.kind = 'dimension' then array['valid_from', 'valid_to', 'is_current'] end,
    (select p.has_sites from meta.etl_pipeline p where p.name = p_pipeline));

  v_fault := case
    when array_ndims(p_fields) is distinct from 2 or array_length(p_fields, 2) <> 4
      then 'fields must be rows of [column, API field, reader, need]'
    when cardinality(v_columns) <> (select count(distinct c) from unnest(v_columns) c)
      then 'a column is listed twice in fields'
    when exists (select from unnest(p_fields) entry where coalesce(btrim(entry), '') = '')
      then 'each row of fields needs all four of column, API field, reader and need'
    when not p_fields[:][4:4] <@ '{value,presence,optional}'
      then 'the last entry of each row of fields is value, presence or optional'
    when p_mapping.kind = 'dimension' and coalesce(p_mapping.dated_by, p_mapping.rows_from) is not null
      then 'dated_by and rows_from are for a fact, not for a dimension'
    when p_mapping.dated_by <> all (v_columns)
      or meta.column_type(v_target, p_mapping.dated_by) not like 'timestamp% with time zone'
      then 'dated_by must be a mapped timestamptz column; a date is mapped to biz_date itself'
    when p_mapping.rows_from is not null and to_regprocedure(p_mapping.rows_from || '(json)') is null
      then format('there is no function %s(json): name it with its schema, and create it first', p_mapping.rows_from)
    when not exists (
      select from pg_index i join pg_attribute a on a.attrelid = i.indrelid and a.attnum in (i.indkey[0], i.indkey[1])
      where i.indrelid = v_target and i.indpred is null and a.attname = p_mapping.key_column::name)
      then format('%s needs a primary key or an index that starts with its site_id, if any, and %s',
        v_target, p_mapping.key_column)
  end;
  if v_fault is not null then
    raise invalid_parameter_value using message = format('the mapping %s is wrong: %s', p_mapping.task_code, v_fault);
  end if;
end $$;

comment on function meta.check_mapping is 'Refuses a mapping that could only fail later, in a worker.';
