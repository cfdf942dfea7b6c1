create or replace function dws.check_index_parameter_pairs()
returns trigger language plpgsql security definer set search_path = '' as $$
declare
  v_clash record;
begin
  -- Editors take turns on one row, so that two halves of a clash cannot be committed side by side.
  -- An update, unlike a lock, also stops an editor whose snapshot is older than the other's commit.
  insert into dws.cfg_index_parameter_lock default values on conflict (is_the_row) do update set is_the_row = true;

  select i.index_type, r.low, p -> r.low as low_value, r.factor, r.high, p -> r.high as high_value into v_clash
  from (select distinct index_type from dws.cfg_index_parameters) as i
  cross join (select site_id from dws.cfg_index_parameters union select null) as s
  cross join lateral (
    select distinct unnest(array[effective_from, effective_to + 1]) from dws.cfg_index_parameters as c
    where c.index_type = i.index_type and (c.site_id = s.site_id or c.site_id is null)) as d (day)
  cross join dws.index_parameters(i.index_type, s.site_id, d.day) as p
  join (values
    ('percentile_lower', 1, 'percentile_upper'), ('salvage_start', 1, 'salvage_end'),
    ('no_touch_days_new', 2, 't2_target_days'), ('halflife_short', 1, 'halflife_long')) as r (low, factor, high)
    on (p -> r.low)::numeric >= r.factor * (p -> r.high)::numeric
  limit 1;
  if found then
    raise exception '% of % (%) must stay below %', v_clash.low, v_clash.index_type, v_clash.low_value,
      format('%s%s (%s)', case when v_clash.factor = 2 then 'twice ' end, v_clash.high, v_clash.high_value)
      using errcode = 'check_violation', hint = 'To move both, change them in one statement.';
  end if;
  return null;
end $$;
comment on function dws.check_index_parameter_pairs is 'Refuses parameters that contradict each other for any site on any day.';

create or replace trigger parameters_agree after insert or update or delete on dws.cfg_index_parameters
for each statement execute function dws.check_index_parameter_pairs();

select etl.require_right(null, 'dws.cfg_index_parameter_lock');
