// Package recording writes fetches to files, and reads those and barer files back.
package recording

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/source/api/feed"
)

// Header is what a recording says of itself. A bare file has none of it.
type Header struct {
	task, dumpedAt string
	params         map[string]json.RawMessage
	total          json.RawMessage

	// Strata's own recordings add the site, the unpadded window, why the fetch
	// was incomplete, whether it was complete but must not delete, and whether the list was seen to end.
	site       json.RawMessage
	window     []string
	incomplete string
	noDeletion bool
	ended      bool

	hasPages bool
}

// incompleteMember holds why a fetch was incomplete. Recordings that users keep have this name.
const incompleteMember = "doubt"

var errEnough = errors.New("the header has been read")

// ReadHeader reads no more of a file than it takes to know its task, site and time.
func ReadHeader(path string) (h Header, err error) {
	t, err := open(path)
	if err != nil {
		return h, err
	}
	defer t.close()
	if d := t.decoder; d.PeekKind() == '{' {
		err = h.read(d, func() error {
			if h.params != nil && h.dumpedAt != "" && h.task != "" {
				return errEnough
			}
			return d.SkipValue()
		})
	}
	if errors.Is(err, errEnough) {
		err = nil
	}
	return h, err
}

// read takes in the members of a recording, and leaves its pages to the caller.
func (h *Header) read(d *jsontext.Decoder, pages func() error) error {
	targets := map[string]any{
		"task_code": &h.task, "params": &h.params, "dumped_at": &h.dumpedAt, "total_records": &h.total,
		"site_id": &h.site, "window": &h.window, incompleteMember: &h.incomplete, "no_deletion": &h.noDeletion,
		"ended": &h.ended,
	}
	values := map[string]jsontext.Value{}
	decode := func() error {
		for name, value := range values {
			if err := json.Unmarshal(value, targets[name]); err != nil {
				return fmt.Errorf("%s cannot be %.80s", name, value)
			}
		}
		return nil
	}
	err := feed.EachMember(d, func(name string) error {
		if name = strings.ToLower(name); name == "pages" && d.PeekKind() == '[' {
			h.hasPages = true
			if err := decode(); err != nil {
				return err
			}
			return pages()
		}
		if targets[name] == nil {
			return d.SkipValue()
		}
		value, err := d.ReadValue()
		values[name] = value.Clone()
		return err
	})
	if err != nil || !h.hasPages {
		return err
	}
	return decode()
}

// SiteID returns the site that a recording names.
func (h *Header) SiteID(e *feed.Endpoint) (int64, bool) {
	value := feed.Member(h.params, e.Source.SiteParam)
	var list []json.RawMessage
	if json.Unmarshal(value, &list) == nil && len(list) == 1 {
		value = list[0]
	}
	if value == nil {
		value = h.site
	}
	id, err := strconv.ParseInt(feed.ID(value), 10, 64)
	return id, err == nil
}

var datedName = regexp.MustCompile(`^(\d{8}_\d{6})_(.+)$`)

// Endpoint returns the endpoint of the task that a recording names,
// else the one that the file's name stands for, or nil.
func (h *Header) Endpoint(path string, endpoints []*feed.Endpoint) *feed.Endpoint {
	label := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if match := datedName.FindStringSubmatch(label); match != nil {
		label = match[2]
	}
	var byName *feed.Endpoint
	for _, e := range endpoints {
		if strings.EqualFold(h.task, e.Task) {
			return e
		}
		if strings.EqualFold(label, e.Entity) || slices.Contains(e.FileLabels, label) {
			byName = e
		}
	}
	return byName
}

// headerTime reads a time as a record's is read, and in the form that recordings are written in for any year.
func headerTime(text string, zone *time.Location) time.Time {
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at.In(zone)
	}
	return feed.ParseTime(text, zone)
}

// ObservedAt is the recording's own time, else the time in the file's name, else that of the file.
func (h *Header) ObservedAt(path string, zone *time.Location) (time.Time, error) {
	if h.dumpedAt != "" {
		at := headerTime(h.dumpedAt, zone)
		if at.IsZero() {
			return at, fmt.Errorf("dumped_at is %q, not a time such as 2026-03-01T09:00:00+08:00", h.dumpedAt)
		}
		return at.Truncate(time.Microsecond), nil
	}
	if match := datedName.FindStringSubmatch(filepath.Base(path)); match != nil {
		at, err := time.ParseInLocation("20060102_150405", match[1], zone)
		if err != nil {
			err = fmt.Errorf("%s in the file's name is not a time of the form YYYYMMDD_HHMMSS", match[1])
		}
		return at, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime().Truncate(time.Microsecond), nil
}
