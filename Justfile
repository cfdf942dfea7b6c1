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

# Write archives and their checksums into dist/, for every platform or those given, such as linux/amd64
release *platforms:
    bash .ci/release {{ platforms }}

# Keep a small warehouse of this version, which the tests of every later version must upgrade
freeze:
    go test ./cmd/strata -run TestARestoredDumpResumesItsQueue -count 1 -freeze

# Fuzz each parser in turn; a failing input is written to its package's testdata/fuzz
fuzz time="20s":
    git grep -Eo '^func Fuzz[A-Za-z]+' -- '*_test.go' | while IFS=': ' read -r file _ name; do go test "./$(dirname "$file")" -run '^$' -fuzz "^$name$" -fuzztime {{ time }} -fuzzminimizetime 2s || exit; done
