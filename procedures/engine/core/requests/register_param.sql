create or replace function etl.register_param(name text, kind text, description text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if kind is null or kind not like '%|%' then
    perform meta.check_name('kind of param', kind, '{boolean,count,clock,text}');
  end if;
  insert into meta.etl_parameter (name, kind, description) values (name, kind, description)
  on conflict on constraint etl_parameter_pkey do update set kind = excluded.kind, description = excluded.description;
end $$;
comment on function etl.register_param is
  'Has a param checked when it is enqueued. kind is boolean, count, clock, text, or the allowed values between bars.';
