select etl.register_pipeline('bikes', time_zone => 'Europe/Amsterdam');

-- GET /trips?page=1&limit=100 answers {"trips": [{"id": 1, "stationId": 10, "startedAt": "2026-03-01 08:15:00", "fare": 2.5}]}.
select etl.register_source('rentals', pipeline => 'bikes',
  base_url => 'https://rentals.example', base_url_variable => 'RENTALS_API_BASE', token_variable => 'RENTALS_TOKEN');
select etl.register_endpoint('rentals', entity => 'trips', path => '/trips', list_path => 'trips', key_field => 'id', deletes => 'full');

select etl.watch('public.station_changes');
select etl.watch('public.expenses', time_column => 'paid_on');
