-- What the rules look at.
-- Each rule is a query over these that gives a subject, the table that it concerns, and a message.
with layer as (
  select layer, rank, case layer when 'INDEX' then 'dws_' else lower(layer) || '_' end as prefix from meta.layers
), task as materialized (
  select t.*, l.rank,
    m.task_code is not null as is_model,
    -- The procedures of users, as against the shipped ones and those that Strata writes for models.
    m.task_code is null and t.kind not in ('copy', 'history') and (
      t.pipeline not in (select source from meta.etl_release_file)
      or exists (
        select from meta.etl_routine as r
        where r.name = split_part(t.procedure, '.', 2) and r.source like '%/' and r.overrides is null)) as is_own
  from meta.etl_task_config as t join layer as l using (layer) left join meta.etl_model as m using (task_code)
), model as materialized (
  select to_regclass(t.targets[1])::oid as table_oid, t.task_code,
    upper(split_part(t.targets[1], '.', 1)) not in (select layer from layer) as has_own_schema,
    -- There a model is of the DM layer unless it chooses one, which says nothing of what it may read.
    upper(split_part(t.targets[1], '.', 1)) not in (select layer from layer) and t.layer = 'DM' as has_no_layer
  from task as t where t.is_model
), relation as materialized (
  select c.oid, c.oid::regclass::text as table_name, n.nspname as schema_name, c.relname as name,
    obj_description(c.oid, 'pg_class') as comment,
    c.relkind in ('r', 'p') as is_table,
    coalesce((select min(t.layer) from meta.task_targets as t where t.table_oid = c.oid),
      (select l.layer from layer as l where l.layer = upper(n.nspname) and c.relname !~ '^cfg_')) as layer,
    c.oid in (select t.table_oid from meta.task_targets as t) as is_target
  from pg_class as c join pg_namespace as n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition
    and (meta.holds_data(n.oid) or c.oid = 'etl.cfg_code_map'::regclass)
    and not exists (select from meta.ods_storage as s where s.table_oid = c.oid)
), warehouse_table as (
  select * from relation where is_target or is_table and upper(schema_name) in (select layer from layer)
), own_table as (
  select * from relation
  where oid in (select table_oid from meta.task_targets join task using (task_code) where is_own)
), source as materialized (
  select task_code,
    string_agg(definition, E'\n') as text,
    -- A table's name as the type of a result or of a cast reads nothing.
    string_agg(regexp_replace(meta.code_of(definition), '(\mreturns\s+(setof\s+)?|::\s*)\w+\.\w+', ' ', 'g'), E'\n')
      as code
  from meta.task_routines() group by task_code
), access as materialized (
  -- What runs were seen to do, and what the source says, for code that has not run yet.
  select task_code, table_name, access from etl.lineage
  union
  select s.task_code, r.table_name, case when m[1] is null then 'read' else 'write' end
  from source as s
  cross join regexp_matches(
    -- A table that is named without a schema is in public.
    regexp_replace(s.code, '\m(from|join|into|update)\s+(?:only\s+)?(\w+)\M(?![.(])', '\1 public.\2', 'g'),
    '(?:\m(insert\s+into|merge\s+into|delete\s+from|update|truncate(?:\s+table)?)\s+(?:only\s+)?)?' -- m[1]: a write
    '\m(\w+\.\w+)\M(?![%.])', -- m[2]: the table
    'g') as m
  join relation as r on lower(replace(r.table_name, '"', '')) = m[2]
  -- A WITH query may have the name of a table in public.
  where s.code !~ ('\m' || substring(m[2] from '^public\.(.*)') || '\s+as\s+(materialized\s+)?\(')
    or m[2] !~ '^public\.'
  union
  select task_code, 'etl.cfg_code_map', 'read' from source where code ~ '\metl\.map_code\M'
), reading as (
  -- A view stands for its tables, which are listed too, unless it is a task's target.
  select t.task_code, t.layer as task_layer, t.rank as task_rank, r.*
  from access as a join task as t using (task_code) join relation as r using (table_name)
  where a.access = 'read' and (r.is_table or r.is_target) and t.kind = 'transform'
    and not exists (
      select from meta.task_targets as own where own.task_code = t.task_code and own.table_oid = r.oid)
)
