package clickstream_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/behavior/clickstream"
	"strata/sql/pg/pgtest"
)

// shop is a warehouse with a worker that imports files.
type shop struct {
	*pgtest.DB
	t      *testing.T
	worker *queue.Worker
}

func newShop(t *testing.T) shop {
	t.Helper()
	s := shop{DB: pgtest.New(t), t: t}
	var importer clickstream.Importer
	var err error
	if s.worker, err = queue.Start(t.Context(), s.Pool, queue.Config{Handlers: window.Handlers{clickstream.Worker: importer.Handle}}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.worker.Stop)
	return s
}

func (s shop) write(name, content string) string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return path
}

// run returns the request's first problem.
func (s shop) run(request queue.Request, files ...clickstream.File) error {
	s.t.Helper()
	request.Pipeline = clickstream.Pipeline
	for _, file := range files {
		request.Inputs = append(request.Inputs, queue.Input{Task: clickstream.Task, Input: file})
	}
	result, err := s.worker.Run(s.t.Context(), request)
	if err != nil {
		s.t.Fatal(err)
	}
	return result.Err()
}

var onlyLand = queue.Request{Tasks: []string{clickstream.Task}}

// land lands a file and runs nothing else.
func (s shop) land(name, content string) error {
	s.t.Helper()
	return s.run(onlyLand, clickstream.File{Path: s.write(name, content)})
}

func (s shop) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s shop) wantError(err error, want string) {
	s.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		s.t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func (s shop) wantNothingLanded() {
	s.t.Helper()
	s.Want(`select (select count(*) from ods.ods_user_behavior_di), (select count(*) from ods.ods_behavior_file), (select count(*) from meta.etl_reject),
		(select count(*) from etl.stale where pipeline = 'behavior'), (select count(*) from pg_tables where schemaname = 'part')`, "0 | 0 | 0 | 0 | 0")
}

func zipped(content string) string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return data.String()
}
