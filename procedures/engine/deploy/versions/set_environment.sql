create or replace function etl.set_environment(label text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_environment;
  if label is not null then
    perform meta.check_name('environment', upper(label), '{DEV,TEST,PRD}');
    insert into meta.etl_environment values (upper(label));
  end if;
end $$;
comment on function etl.set_environment is
  'Labels this database DEV, TEST or PRD; NULL removes the label. PRD accepts only procedures that a TEST database '
  'has run.';
