-- If a trace's one expression only rounds a time down, and shifts it by zones or hours: the longest that it rounds by,
-- and the furthest that it can shift. NULL otherwise.
create or replace function meta.time_rounding(p_trace meta.model_trace, out unit interval, out margin interval)
language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  c_zone constant text := '''[^'']*''::text';
  c_truncation constant text := 'date_trunc\(''(\w+)''::text, @(?:, ' || c_zone || ')?\)';
  c_other_step constant text := concat_ws('|', '\(@\)::(date|timestamp with(out)? time zone)', 'date\(@\)',
    '\(@ AT TIME ZONE ' || c_zone || '\)', 'timezone\(' || c_zone || ', @\)',
    '\(@ [-+] ''[01]\d:\d\d:\d\d''::interval\)');
  -- What etl.business_day adds for repeated hours moves no moment by more than the margin.
  c_repeated_hours constant text := 'CASE WHEN (?:(?!CASE|THEN).)*etl\.first_moment\((?:(?!CASE|THEN).)* '
    'THEN \(((?:(?!CASE|ELSE).)*) \+ 1\) ELSE \1 END';
  v_rest text := replace(p_trace.expressions[1], format('r.%I', p_trace.columns[1]), '@');
  v_unit interval := '0';
  v_margin interval := '0';
begin
  if not p_trace.is_by_time or p_trace.path <> '{}' or cardinality(p_trace.expressions) > 1 or v_rest = '@' then
    return;
  end if;
  v_rest := regexp_replace(v_rest, c_repeated_hours, '\1');
  -- Peel the steps off from the inside.
  while v_rest <> '@' loop
    if v_rest ~ c_truncation then
      v_unit := v_unit + case lower(substring(v_rest from c_truncation))
        when 'second' then interval '1 hour' when 'minute' then '1 hour' when 'hour' then '1 hour'
        when 'day' then '1 day' when 'week' then '7 days' when 'month' then '31 days'
        when 'quarter' then '92 days' when 'year' then '366 days' end;
      v_rest := regexp_replace(v_rest, c_truncation, '@');
    elsif v_rest ~ c_other_step then
      v_rest := regexp_replace(v_rest, c_other_step, '@');
    else
      return;
    end if;
    v_margin := v_margin + '1 day';
  end loop;
  unit := case when v_unit = '0' then '1 day' else v_unit end;
  margin := case when unit is not null then v_margin end;
end $$;
