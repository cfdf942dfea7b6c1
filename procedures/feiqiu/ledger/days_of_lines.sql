create or replace function dws.days_of_lines(p_lines jsonb, p_as_buckets boolean)
returns datemultirange language sql immutable as $$
  select coalesce(range_agg(
    case when p_as_buckets then daterange(bucket, bucket + 30) else daterange(biz_date, biz_date + 1) end), '{}')
  from dws.ledger_lines(p_lines), lateral (select biz_date - (biz_date - date '1970-01-01') % 30) as b (bucket)
$$;
comment on function dws.days_of_lines is 'The days that ledger lines mention, or the 30-day buckets that hold those.';
