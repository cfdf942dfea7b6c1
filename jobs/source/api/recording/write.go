package recording

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/source/api/feed"
)

// Writer records one pass over an endpoint. Recordings hold personal data, so
// only their owner can read them. A nil Writer records nothing.
type Writer struct {
	observation *feed.Observation
	folder      string
	file        *os.File
	buffer      *bufio.Writer
	encoder     *jsontext.Encoder
	pages       int
	err         error // The first failure to encode, which Keep reports.
}

// Create starts a recording under root. It has no .json name until it is kept.
func Create(root string, pretty bool, o *feed.Observation, params map[string]any) (*Writer, error) {
	w := &Writer{observation: o, folder: filepath.Join(root, strconv.FormatInt(o.SiteID, 10))}
	err := os.MkdirAll(w.folder, 0o700)
	if err == nil {
		w.file, err = os.CreateTemp(w.folder, ".unfinished-")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot record under --fetch-root: %w", err)
	}
	w.buffer = bufio.NewWriterSize(w.file, 64<<10)
	options := []jsontext.Options{
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), jsontext.PreserveRawStrings(true),
	}
	if pretty {
		options = append(options, jsontext.WithIndent("  "))
	}
	w.encoder = jsontext.NewEncoder(w.buffer, options...)

	w.tokens(jsontext.BeginObject)
	w.member("task_code", o.Endpoint.Task)
	w.member("endpoint", o.Endpoint.Path)
	w.member("site_id", o.SiteID)
	w.member("params", params)
	if o.Window != nil {
		w.member("window", []time.Time{o.Window.Start.In(o.Zone), o.Window.End.In(o.Zone)})
	}
	w.member("dumped_at", o.At.In(o.Zone))
	w.tokens(jsontext.String("pages"), jsontext.BeginArray)
	return w, nil
}

// Page adds a reply. key is what a detail was asked for.
func (w *Writer) Page(body []byte, key string) {
	if w == nil {
		return
	}
	w.pages++
	w.tokens(jsontext.BeginObject)
	w.member("page", w.pages)
	if key != "" {
		w.member("key", key)
	}
	w.tokens(jsontext.String("response"))
	w.note(w.encoder.WriteValue(bytes.ToValidUTF8(body, []byte("\ufffd"))))
	w.tokens(jsontext.EndObject)
}

// Keep gives the recording its name: <site>/<time>_<run>/<entity>.json.
func (w *Writer) Keep(runID int64) error {
	if w == nil {
		return nil
	}
	o := w.observation
	w.tokens(jsontext.EndArray)
	w.member("total_records", o.Rows)
	if o.Incomplete != "" {
		w.member(incompleteMember, o.Incomplete)
	} else {
		w.member("ended", true) // What showed it may have been a header, or a call that is not among the pages.
		if !o.Exhaustive {
			w.member("no_deletion", true)
		}
	}
	w.tokens(jsontext.EndObject)

	folder := filepath.Join(w.folder, fmt.Sprintf("%s_%d", o.At.In(o.Zone).Format("20060102_150405.000000"), runID))
	err := errors.Join(w.err, w.buffer.Flush(), w.file.Sync(), w.file.Close(), os.MkdirAll(folder, 0o700))
	if err == nil {
		err = os.Rename(w.file.Name(), filepath.Join(folder, o.Endpoint.Entity+".json"))
	}
	if err != nil {
		return fmt.Errorf("cannot record under --fetch-root: %w", err)
	}
	return nil
}

// Close removes a recording that was not kept.
func (w *Writer) Close() {
	if w != nil {
		_ = w.file.Close()
		_ = os.Remove(w.file.Name())
	}
}

func (w *Writer) member(name string, value any) {
	text, err := json.Marshal(value)
	w.note(err)
	w.tokens(jsontext.String(name))
	w.note(w.encoder.WriteValue(text))
}

func (w *Writer) tokens(tokens ...jsontext.Token) {
	for _, token := range tokens {
		w.note(w.encoder.WriteToken(token))
	}
}

func (w *Writer) note(err error) {
	if w.err == nil {
		w.err = err
	}
}
