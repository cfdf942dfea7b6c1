update dwd.dwd_trip set fare = -3 where trip_id = 3;

select test.expect_error($$select test.run('DWS_TRIPS_HOURLY', '2026-03-07', '2026-03-08')$$, 'hourly_fares_are_not_negative');
