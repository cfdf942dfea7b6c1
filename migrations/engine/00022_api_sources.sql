-- +goose Up
-- meta.check_source and meta.check_endpoint hold these rules now, and say in a sentence which one is broken.
alter table meta.etl_source
  drop constraint source_is_a_short_name,
  drop constraint base_url_is_http,
  drop constraint method_is_get_or_post,
  drop constraint headers_are_an_object,
  drop constraint paging_is_page_offset_cursor_or_none,
  drop constraint page_size_is_positive,
  drop constraint time_format_is_local_iso8601_date_epoch_or_epoch_ms,
  drop constraint padding_is_not_negative,
  drop constraint first_days_is_not_negative,
  drop constraint cursor_paging_has_a_cursor_path,
  add cursor_field text,
  add more_path text,
  add errors_path text,
  add empty_statuses integer[],
  add token_url text,
  add client_id_variable text,
  add client_secret_variable text,
  add refresh_token_variable text,
  add token_params jsonb;

alter table meta.etl_endpoint
  drop constraint entity_is_a_short_name,
  drop constraint kind_is_list_report_detail_or_embedded,
  drop constraint path_starts_with_a_slash,
  drop constraint method_is_get_or_post,
  drop constraint paging_is_page_offset_cursor_or_none,
  drop constraint params_are_an_object,
  drop constraint deletes_is_none_full_or_window,
  drop constraint only_embedded_entities_lack_a_path,
  drop constraint window_has_a_start_and_an_end,
  drop constraint report_has_a_window,
  drop constraint detail_has_a_key_param,
  drop constraint detail_and_embedded_have_a_parent,
  drop constraint full_deletion_needs_the_whole_list,
  drop constraint window_deletion_needs_a_window_and_a_time_field,
  add cursor_path text,
  add more_path text,
  add total_path text,
  add empty_statuses integer[];

alter table meta.etl_fetch add confirms tstzmultirange;
comment on column meta.etl_fetch.confirms is 'The part of covered that no later fetch has covered; NULL if there is none.';

-- +goose StatementBegin
do $$
declare
  v_list record;
  v_fetch record;
  v_later tstzmultirange;
begin
  for v_list in select distinct entity, site_id from meta.etl_fetch loop
    v_later := '{}';
    for v_fetch in
      select fetch_id, multirange(covered) as covered from meta.etl_fetch
      where entity = v_list.entity and site_id = v_list.site_id and covered is not null
      order by observed_at desc, fetch_id desc
    loop
      continue when v_later @> v_fetch.covered;
      update meta.etl_fetch set confirms = v_fetch.covered - v_later where fetch_id = v_fetch.fetch_id;
      v_later := v_later + v_fetch.covered;
    end loop;
  end loop;
end $$;
-- +goose StatementEnd
create index etl_fetch_confirms on meta.etl_fetch (entity, site_id, observed_at) where confirms is not null;

create table meta.etl_absent_field (
  task_code text not null references meta.etl_mapping on delete cascade,
  site_id bigint not null,
  column_names text[] not null,
  primary key (task_code, site_id)
);
comment on table meta.etl_absent_field is
  'One row per mapping and site that has records: the mapped columns whose field none of them has ever had.';
