-- Keeps the tables that a run has read inside functions, and that were not known. The model is then derived again.
create or replace function meta.note_found_sources(p_model meta.etl_model, p_scan_counts text[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_found text[] := array(
    select unnest(meta.tables_read_since(p_scan_counts))
    except
    select unnest(p_model.objects || p_model.table_name)
    except
    select meta.shown_as(part)::text from meta.etl_model_source, meta.table_parts(meta.find_table(source))
    where model = p_model.table_name);
begin
  update meta.etl_model set found_sources = found_sources || v_found
  where table_name = p_model.table_name and not found_sources @> v_found;
end $$;
