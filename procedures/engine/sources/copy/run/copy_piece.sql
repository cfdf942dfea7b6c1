-- Copies the next range of keys. The source picks where it ends and says which rows lie in it, so the two servers need
-- not sort alike. Pieces grow from small ones, so that a first copy shows progress soon and has few runs in all.
create or replace function meta.copy_piece(p_copy meta.etl_copy)
returns meta.etl_copy language plpgsql as $$
declare
  c_first_piece_rows constant integer := 50000;
  v_rows bigint := least(p_copy.piece_rows, greatest(c_first_piece_rows, p_copy.filled_count));
  v_after text := concat(
    meta.key_bound_sql(p_copy, 'after', p_copy.filled_to), ' and not (' || meta.lacks_key_sql(p_copy) || ')');
  v_last_key text[];
  v_in_piece text;
  v_due bigint;
  v_count bigint;
begin
  execute format($sql$
    select array[%1$s] from (select %2$s from %3$s where %4$s order by %2$s limit 1 offset %5$s) as last_row$sql$,
    (select string_agg(format('%I::text', name), ', ' order by n)
     from unnest(p_copy.key_columns) with ordinality as k (name, n)),
    meta.column_list(p_copy.key_columns), p_copy.source, v_after, v_rows - 1)
  into v_last_key;
  -- A key that does not survive the wrapper unchanged, such as a float, could end every piece.
  v_last_key := nullif(v_last_key, p_copy.filled_to);
  v_in_piece := format('%s and %s', v_after, meta.key_bound_sql(p_copy, 'up to', v_last_key));

  begin
    v_due := meta.count_due_rows(p_copy, v_in_piece);
    v_count := meta.write_copy(p_copy,
      meta.source_rows_sql(p_copy, v_in_piece), meta.slice_sql(p_copy.table_oid, 'false'));
    perform meta.check_rows_came(p_copy, v_in_piece, v_due, v_count);
    perform etl.report(fetched => v_count);
  exception when unique_violation or not_null_violation then
    -- The slower way sets bad keys aside, and gets on with a row that the table has already.
    perform meta.stage_rows(p_copy, v_in_piece);
    perform meta.write_copy(p_copy, 'table pg_temp.strata_staged', meta.rows_by_key_sql(p_copy, 'strata_staged'));
    perform meta.drop_staged_rows();
  end;

  p_copy.filled_to := v_last_key;
  p_copy.filled_count := p_copy.filled_count + v_rows;
  return p_copy;
end $$;
