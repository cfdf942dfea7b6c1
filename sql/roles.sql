-- The four roles of a warehouse. Run this in its database, after strata deploy, as a superuser
-- or as an owner with CREATEROLE. It can be run again, and in each database of the server.
do $$
declare
  v_right text;
begin
  foreach v_right in array array['enqueuer', 'reader', 'pay', 'manage_pay'] loop
    if to_regrole('strata_' || v_right) is null then
      execute format('create role %I nologin', 'strata_' || v_right);
    end if;
    perform etl.set_rights(to_regrole('strata_' || v_right),
      case v_right when 'manage_pay' then '{pay,manage_pay}' else array[v_right] end);
  end loop;
end $$;
