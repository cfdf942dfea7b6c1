-- Says which part of a task's declaration to change, if a change has been seen to bear on later or on earlier windows.
create or replace function meta.reach_advice(p_sources text[], p_is_later boolean)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  select case
    when p_is_later then format(
      'in its etl.register_task, give %s a longer reach, or say sequential => true if each window builds on the last',
      array_to_string(p_sources, ' or '))
    else format('in its etl.register_task, give %s a reach function that returns the earlier days too',
      array_to_string(p_sources, ' or ')) end
$$;
