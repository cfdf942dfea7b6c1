create or replace function dws.check_index_parameter()
returns trigger language plpgsql set search_path = '' as $$
declare
  v_known dws.v_index_defaults := (select d from dws.v_index_defaults as d where index_type = new.index_type and param_name = new.param_name);
begin
  if not exists (select from dws.v_index_defaults where index_type = new.index_type) then
    raise exception 'unknown index_type %: use one of %', quote_nullable(new.index_type),
      (select string_agg(distinct index_type, ', ') from dws.v_index_defaults) using errcode = 'check_violation';
  elsif v_known is null then
    raise exception '% has no parameter %: use one of %', new.index_type, quote_nullable(new.param_name),
      (select string_agg(param_name, ', ' order by param_name) from dws.v_index_defaults where index_type = new.index_type)
      using errcode = 'check_violation';
  elsif new.param_value not between v_known.min_value and v_known.max_value or v_known.is_whole and new.param_value % 1 <> 0 then
    raise exception '% of % cannot be %: use a % from % to %', new.param_name, new.index_type, new.param_value,
      case when v_known.is_whole then 'whole number' else 'number' end, v_known.min_value, v_known.max_value using errcode = 'check_violation';
  end if;
  return new;
end $$;
comment on function dws.check_index_parameter is 'Refuses a misspelt parameter, or a value outside its range.';

create or replace trigger parameter_is_known_and_in_range before insert or update on dws.cfg_index_parameters
for each row execute function dws.check_index_parameter();
