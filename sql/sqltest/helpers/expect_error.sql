create function test.expect_error(statement text, message text)
returns void language plpgsql as $$
begin
  begin
    execute statement;
  exception when others or assert_failure then
    if strpos(sqlerrm, message) > 0 then
      return;
    end if;
    raise exception 'expected an error containing "%", found "%"', message, sqlerrm using errcode = 'assert_failure';
  end;
  raise exception 'expected an error containing "%", but the statement succeeded', message using errcode = 'assert_failure';
end $$;
comment on function test.expect_error is 'Fails unless the statement raises an error whose message contains the text.';
