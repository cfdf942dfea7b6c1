-- A fact from an API needs no procedure: each row here is a column, its API field, its reader, and whether it must be there.
select etl.register_mapping(
  code => 'DWD_TRIP', entity => 'trips', target => 'dwd.dwd_trip', kind => 'fact', key_column => 'trip_id', dated_by => 'started_at',
  fields => array[
    ['station_id', 'stationId', 'etl.read_bigint', 'value'],
    ['started_at', 'startedAt', 'etl.read_time', 'value'],
    ['fare', 'fare', 'etl.read_money', 'presence']]);
