create or replace function dws.as_of_day(p_site_id bigint)
returns date language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_today date := etl.today('feiqiu', p_site_id);
begin
  return (select max(stat_date) from dws.dws_order_summary where site_id = p_site_id and stat_date <= v_today);
end $$;
comment on function dws.as_of_day is 'The site''s latest business day with a sale, today at the latest; NULL before its first sale.';
