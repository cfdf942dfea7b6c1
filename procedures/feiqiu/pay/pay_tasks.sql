create or replace function dws.pay_tasks()
returns text[] language sql immutable parallel safe as $$
  select array[
    'DWD_ASSISTANT_SERVICE_LOG', 'DIM_ASSISTANT',
    'DWS_ASSISTANT_DAILY', 'DWS_ASSISTANT_MONTHLY', 'DWS_ASSISTANT_SALARY']
$$;
comment on function dws.pay_tasks is 'The tasks that lead from fetched services to salaries.';
