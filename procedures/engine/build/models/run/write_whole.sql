-- Makes all of a model, or of a site's part, equal to its query. The search path stays the procedure's.
create or replace function meta.write_whole(p_model meta.etl_model, p_site_id bigint, p_query text)
returns void language plpgsql as $$
declare
  v_run meta.etl_run := meta.current_run();
begin
  if not p_model.is_by_site then
    -- Every site runs a table that they share. One that could see this run waiting has done its work. Times would not
    -- tell: a run is planned in the transaction that wrote its sources, which commits later.
    if v_run.run_id = any (p_model.covered_runs) and not v_run.is_trial then
      return;
    end if;
    update meta.etl_model set covered_runs = array(
      select run_id from meta.unfinished_runs where task_code = p_model.task_code and site_id <> p_site_id)
    where table_name = p_model.table_name
      and pg_catalog.current_setting('transaction_isolation') = 'read committed'
      and exists (select from meta.etl_site where pipeline = p_model.pipeline offset 1);
  end if;

  perform meta.gather_sources(p_model, p_site_id) where p_model.gathered_tables <> '{}';
  perform meta.lift_old_restrictions(p_model, p_site_id);
  perform meta.write_model_rows(p_model, p_site_id,
    pg_catalog.format(e'select * from (%s\n) as m where %s', p_query, meta.site_condition_sql(p_model, p_site_id, 'm')),
    'true', null::text[]);

  -- An index is built more quickly after the first rows than kept up during them.
  if not p_model.is_by_site then
    perform meta.add_model_indexes(p_model);
  end if;
end $$;
