-- The values that one field of a cron expression stands for. p_names spell the values from p_least on.
create or replace function meta.cron_field(
  p_text text, p_label text, p_least integer, p_most integer, p_names text[] default '{}')
returns integer[] language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  v_item text;
  v_parts text[];
  v_bounds integer[];
  v_values integer[] := '{}';
begin
  foreach v_item in array string_to_array(p_text, ',') loop
    -- The first value, the last and the step, as in 1-5/2. * has neither value.
    v_parts := regexp_match(v_item, '^(?:\*|([0-9]{1,2}|[a-z]{3})(?:-([0-9]{1,2}|[a-z]{3}))?)(?:/([1-9][0-9]?))?$');
    v_bounds := array(
      select case when bound ~ '^[0-9]' then bound::integer else array_position(p_names, bound) - 1 + p_least end
      from unnest(array[
        coalesce(v_parts[1], p_least::text),
        -- A single value is its own end, unless it has a step.
        coalesce(v_parts[2], case when v_parts[3] is null then v_parts[1] end, p_most::text)]) as bound);
    -- Sunday is both 0 and 7, and ends a range such as fri-sun as 7.
    if v_parts[2] = 'sun' and v_bounds[1] > 0 and v_bounds[2] = 0 then
      v_bounds[2] := 7;
    end if;
    if v_parts is null
      or (p_least <= v_bounds[1] and v_bounds[1] <= v_bounds[2] and v_bounds[2] <= p_most) is not true
      or v_parts[3]::integer > p_most + 1
    then
      raise exception '"%" is not a valid % in a cron expression: '
        'write *, a value from % to %, a range, a list, or a step such as */2',
        v_item, p_label, p_least, p_most using errcode = 'invalid_parameter_value';
    end if;
    v_values := v_values || array(select generate_series(v_bounds[1], v_bounds[2], coalesce(v_parts[3]::integer, 1)));
  end loop;
  return v_values;
end $$;
