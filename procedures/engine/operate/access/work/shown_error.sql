-- A task's error as the connection may see it. p_confidential is meta.confidential_tasks(), which a query calls once.
create or replace function meta.shown_error(p_task_code text, p_error text, p_confidential text[])
returns text language sql immutable parallel safe
return case
  when p_confidential is null or p_error is null then p_error
  when p_task_code = any (p_confidential) then 'its message may quote restricted data, so only the owner sees it'
  -- Where PostgreSQL quotes a value or a row.
  else regexp_replace(p_error, '(: |\mvalue )".*"|(\)=|\mrow contains )\(.*\)', '\1\2(withheld)', 'g')
end;
