create or replace function meta.judge_fetch(
  p_fetch meta.etl_fetch,
  p_keys text[],
  p_first_seq bigint,
  out written text[],
  out diverging text[],
  out held_back text
)
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_listed text[] := meta.fetch_keys(p_fetch.fetch_id);
  v_missing text[] := meta.deletable_keys(p_fetch, v_listed);
  v_deleted text[];
  v_seqs bigint[];
  v_record_times timestamp[];
begin
  held_back := coalesce(
    meta.other_filter_warning(p_fetch, v_missing), meta.mass_deletion_warning(p_fetch, cardinality(v_missing)));
  v_deleted := case when held_back is null then v_missing else '{}' end;

  if cardinality(p_keys) + cardinality(v_missing) > 0 then
    select
      array_agg(w.record_key) filter (where not w.is_shown),
      array_agg(w.seq) filter (where not w.is_shown),
      array_agg(w.record_time) filter (where not w.is_shown),
      array_agg(w.record_key) filter (where not w.is_original)
    into written, v_seqs, v_record_times, diverging
    from meta.wanted_versions(p_fetch, p_keys || v_missing, v_listed, v_deleted, p_first_seq) w;
  end if;

  if written is not null then
    perform meta.append_ods_versions(p_fetch, written, v_seqs, v_record_times);
  end if;
  written := coalesce(written, '{}');
  diverging := coalesce(diverging, '{}');
end $$;

comment on function meta.judge_fetch is
  'Appends the deletions and corrections that a fetch implies for its missing keys and the given ones. Returns the '
  'keys written, those that still differ from what ODS showed before p_first_seq, and why deletions were held back.';
