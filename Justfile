# List the recipes
default:
    @just --list --unsorted

# Load a simulated hall into a local database and show the results
demo *args:
    go run ./cmd/strata demo {{ args }}

# Run all tests; they start their own PostgreSQL, which STRATA_PG_BIN can choose
test *args:
    go test ./... {{ args }}

# Kill workers and crash the database under a load, and compare the tables with an undisturbed one's
chaos faults="200" seed="1":
    go test ./cmd/strata -run TestChaos -count 1 -timeout 2h -v -faults {{ faults }} -chaos-seed {{ seed }}

# Check Go, every PL/pgSQL routine, and that sql/schema.sql is current
lint:
    bash .ci/lint

# Run the benchmarks
bench *args:
    go run ./cmd/strata-bench {{ args }}

# Format the Go code
fmt:
    gofmt -w .

# Write sql/schema.sql anew
schema:
    go run ./sql/inspect schema > sql/schema.sql.new
    mv sql/schema.sql.new sql/schema.sql
