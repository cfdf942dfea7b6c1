-- Whatever a slice held, it equals its query afterwards, and only the rows that differ were written.
select setseed(0.13);
set local extra_float_digits = -3;
set local datestyle = 'SQL, DMY';

-- The names are those of the writer's own aliases, or need quotes. Only part and id have an = that means identity.
create table wanted (
  part int not null, id int not null, t int, "new_1" numeric, "old row" float8, "d%s" json, "W""" xml,
  difference point[], code char(3));
create table keyless (like wanted);
create table keyed (like wanted, primary key (id), unique (t));
create table keyed_in_place (like wanted, primary key (id));
create table repeating_key (like wanted);
create table parted_keyless (like wanted) partition by list (part);
create table parted_keyed (like wanted, primary key (part, id)) partition by list (part);
create table parted_in_place (like wanted, primary key (part, id)) partition by list (part);
do $$ begin
  execute (
    select string_agg(format('create table %1$s_%2$s partition of %1$s for values in (%2$s)', name, part), ';')
    from unnest('{parted_keyless,parted_keyed,parted_in_place}'::text[]) as name, generate_series(0, 2) as part);
end $$;

create function pick(variadic choices text[]) returns text language sql
return choices[1 + floor(random() * cardinality(choices))];

-- Changes one value in about half of the rows, drops some rows and adds others. With unique ids, t is unique too.
create procedure change_wanted(has_unique_ids boolean) language sql as $$
  delete from wanted where random() < 0.15;
  insert into wanted (part, id) select id % 3, id from generate_series(1, 24) as id
  where random() < 0.5 and id not in (select id from wanted);
  insert into wanted select * from wanted where not has_unique_ids and random() < 0.2;
  update wanted set new_1 = pick('1.0', '1.00', 'NaN', null)::numeric where random() < 0.1;
  update wanted set "old row" = pick('0', '-0', '0.1', '0.10000000000000002', null)::float8 where random() < 0.1;
  update wanted set "d%s" = pick('{"a":1}', '{"a": 1}', 'null', null)::json where random() < 0.1;
  update wanted set "W""" = pick('<a/>', '', null)::xml where random() < 0.1;
  update wanted set difference = pick('{"(1,2)"}', '{}', '{NULL}', null)::point[] where random() < 0.1;
  update wanted set code = pick('a', '', null) where random() < 0.1;
  update wanted set t = case when has_unique_ids then id else pick('1', '2', null)::int end where t is null;
  update wanted set t = -t where abs(t) <= 12 and has_unique_ids;
  update wanted set t = case id when 13 then 14 else 13 end + (select count(*) from wanted)::int % 2 * (2 * id - 27)
  where id in (13, 14) and has_unique_ids;
$$;

create function rows_of(name regclass) returns table (part int, content text, version text)
language plpgsql set extra_float_digits = 1 as $$
begin
  return query execute format('select r.part, r::text, concat(r.tableoid, r.ctid, r.xmin) from %s as r', name);
end $$;

create procedure write_and_check(target regclass, key text[], in_place boolean, parts int[]) language plpgsql as $$
declare
  v_columns text[] := array(select attname from pg_attribute where attrelid = target and attnum > 0);
  v_before text[] := array(select content from rows_of(target) where part = any (parts));
  v_versions text[] := array(select version from rows_of(target));
  v_outside text[] := array(select version from rows_of(target) where part <> all (parts));
  v_wanted text[] := array(select content from rows_of('wanted') where part = any (parts) order by 1);
  v_come bigint := (select count(*) from (select unnest(v_wanted) except all select unnest(v_before)) as r);
  v_gone bigint := (select count(*) from (select unnest(v_before) except all select unnest(v_wanted)) as r);
  v_done record;
begin
  v_done := meta.write_rows(target, 'select * from wanted where part = any ($2) -- a comment', v_columns, key,
    p_slice => 't.part = any ($2)', p_in_place => in_place, p_2 => parts, p_reported => '{id}',
    p_report => 'select jsonb_build_array((select count(*) from old_rows), (select count(*) from new_rows))');

  assert array(select content from rows_of(target) where part = any (parts) order by 1) = v_wanted,
    format('%s differs from its query', target);
  assert v_outside <@ array(select version from rows_of(target)), format('%s was written outside its slice', target);
  assert (select count(*) from rows_of(target) where version <> all (v_versions)) = v_come,
    format('%s had rows written that did not differ', target);
  assert (v_done.inserted + v_done.updated, v_done.deleted + v_done.updated) = (v_come, v_gone)
    and v_done.report = jsonb_build_array(v_gone, v_come),
    format('%s: %s, but %s rows came and %s went', target, v_done, v_come, v_gone);
end $$;

do $$
declare
  v_parts int[];
begin
  for round in 1 .. 8 loop
    call change_wanted(has_unique_ids => true);
    v_parts := pick('{0,1,2}', '{0,1}', '{2}')::int[];
    call write_and_check('keyed', '{id}', false, '{0,1,2}');
    call write_and_check('keyed_in_place', '{id}', true, v_parts);
    call write_and_check('parted_keyed', '{part,id}', false, v_parts);
    call write_and_check('parted_in_place', '{part,id}', true, v_parts);
  end loop;
  update wanted set t = null;
  for round in 1 .. 8 loop
    call change_wanted(has_unique_ids => false);
    v_parts := pick('{0,1,2}', '{0,1}', '{2}')::int[];
    call write_and_check('keyless', null, round % 2 = 0, v_parts);
    call write_and_check('repeating_key', '{t,d%s}', round % 2 = 0, v_parts);
    call write_and_check('parted_keyless', null, false, v_parts);
  end loop;
end $$;
