package recording

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// mostAhead allows for a clock or a time zone that was set wrong.
const mostAhead = 48 * time.Hour

// Read parses a file as an observation of the run's site. The caller closes it, even after an error.
func Read(ctx context.Context, e *feed.Endpoint, run window.Run, path string) (*feed.Observation, error) {
	r := reader{ctx: ctx, run: run, text: &text{}}
	err := r.read(e, path)
	if _, isIO := errors.AsType[*fs.PathError](err); err == nil || isIO || ctx.Err() != nil {
		return r.Observation, err
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the file is empty: remove it")
	} else if large, ok := errors.AsType[tooLargeError](err); ok {
		err = large
	} else if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = fmt.Errorf("not valid JSON at byte %d (%w). Nothing of it was loaded: mend or remove it, "+
			"and run again", syntax.ByteOffset+r.text.skipped, syntax.Err)
	} else if unexpected, ok := errors.AsType[*feed.UnexpectedError](err); ok {
		unexpected.Offset += r.text.skipped
	}
	return r.Observation, window.Permanent(fmt.Errorf("%s: %w", path, err))
}

type reader struct {
	ctx context.Context
	run window.Run
	*feed.Observation
	header Header
	text   *text
}

func (r *reader) read(e *feed.Endpoint, path string) (err error) {
	if r.header, err = ReadHeader(path); err != nil {
		return err
	}
	at, err := r.header.ObservedAt(path, r.run.Zone)
	if err != nil {
		return err
	}
	if time.Until(at) > mostAhead {
		return fmt.Errorf("it is dated %s, so it would outrank every fetch until then: correct its dumped_at, "+
			"its name or its file time", at.In(r.run.Zone).Format(time.DateTime))
	}
	asked, err := r.window(e, at)
	if err != nil {
		return err
	}
	r.Observation = feed.NewObservation(e, r.run, path, at, asked)
	r.IsFile = true

	if r.text, err = open(path); err != nil {
		return err
	}
	defer r.text.close()
	d := r.text.decoder
	switch {
	case r.header.hasPages:
		err = r.header.read(d, func() error { return feed.EachElement(d, func() error { return r.page(d) }) })
	case d.PeekKind() == '[':
		err = r.array(d)
	default:
		err = r.reply(d, "")
	}
	if err != nil {
		return err
	}
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return cmp.Or(err, fmt.Errorf("more follows the first JSON value, at byte %d: put the values in one array",
			r.text.offset()))
	}
	r.judge()
	return r.Check()
}

// window is the stretch of time that a recording was asked for, without its padding.
func (r *reader) window(e *feed.Endpoint, at time.Time) (*window.Span, error) {
	start := feed.Text(feed.Member(r.header.params, e.StartParam))
	end := feed.Text(feed.Member(r.header.params, e.EndParam))
	padding := e.Source.Padding
	if e.OpenEnded() {
		end = at.Add(padding).Format(time.RFC3339Nano)
	}
	if len(r.header.window) == 2 {
		start, end, padding = r.header.window[0], r.header.window[1], 0
	}
	switch {
	case e.Kind == feed.Report && (start == "" || end == ""):
		return new(r.run.BusinessDay(at)), nil
	case !e.Windowed() || start == "" || end == "":
		return nil, nil
	}

	from, to := headerTime(start, r.run.Zone), headerTime(end, r.run.Zone)
	switch {
	case from.IsZero() || to.Before(from):
		return nil, fmt.Errorf("the window from %q to %q is not two times in order, such as 2026-03-01 06:00:00",
			start, end)
	case e.Kind != feed.Report:
		return &window.Span{Start: from.Add(padding), End: to.Add(-padding)}, nil
	case to.Sub(from) > 36*time.Hour:
		return nil, fmt.Errorf("the report runs from %s to %s, but %s is kept by business day: "+
			"record one day a file", start, end, e.Entity)
	}
	return new(r.run.BusinessDay(from.Add(to.Sub(from) / 2))), nil
}

// judge decides what the file may delete and cover.
func (r *reader) judge() {
	e := r.Endpoint
	if r.header.hasPages && e.Kind != feed.Detail {
		// The end is judged first: total_records counts what was recorded, so it does not show that the list ended.
		if !r.header.ended {
			r.JudgeEnd(e.Source.PageSize)
		}
		if total, err := strconv.Atoi(feed.ID(r.header.total)); err == nil && r.Total == feed.NoTotal {
			r.Total = total
		}
		r.Judge()
		r.Incomplete = cmp.Or(r.header.incomplete, r.Incomplete)
		// A file's own time changes when it is copied, so it cannot date a deletion.
		r.Exhaustive = r.Exhaustive && !r.header.noDeletion && r.header.dumpedAt != ""
	}
	if r.Window == nil && e.Windowed() && !r.Earliest.IsZero() {
		r.Covered = &window.Span{
			Start: r.run.BusinessDay(r.Earliest).Start, End: r.run.BusinessDay(r.Latest).End,
		}
	}
}

func (r *reader) page(d *jsontext.Decoder) error {
	key, answered := "", false
	err := feed.EachMember(d, func(name string) error {
		if strings.EqualFold(name, "response") {
			answered = true
			return r.reply(d, key)
		}
		value, err := d.ReadValue()
		if name == "key" {
			key = feed.ID(value)
		}
		return err
	})
	if err == nil && !answered {
		err = fmt.Errorf("page %d has no \"response\"", r.Pages+1)
	}
	return err
}

// array reads replies or records: the first element says which.
func (r *reader) array(d *jsontext.Decoder) error {
	first, replies := true, false
	return feed.EachElement(d, func() error {
		element, err := d.ReadValue()
		if err != nil {
			return err
		}
		if first {
			first, replies = false, r.Endpoint.IsReply(element)
		}
		if replies {
			return r.reply(feed.NewDecoder(bytes.NewBuffer(element)), "")
		}
		return r.add(feed.Element{JSON: element, From: d})
	})
}

func (r *reader) reply(d *jsontext.Decoder, key string) error {
	if r.Endpoint.Kind == feed.Detail {
		return r.detail(d, key)
	}
	reply, err := r.Endpoint.ReadReply(d, r.add)
	r.NotePage(reply)
	return err
}

// detail reads the answer for one key. One that failed is set aside, as such calls often do.
func (r *reader) detail(d *jsontext.Decoder, key string) error {
	saved, err := d.ReadValue()
	if err != nil {
		return err
	}
	var object []byte
	reply, err := r.Endpoint.ReadReply(feed.NewDecoder(bytes.NewBuffer(saved)), func(element feed.Element) error {
		object = slices.Clone(element.JSON)
		return nil
	})
	if err != nil {
		r.SetAside(cmp.Or(key, reply.Key), saved, err)
		return nil
	}
	return r.add(feed.Element{JSON: object, Key: cmp.Or(key, reply.Key)})
}

// add takes an element, and those after it that the batch can read without the decoder.
func (r *reader) add(element feed.Element) error {
	if err := cmp.Or(r.ctx.Err(), r.Add(element)); err != nil || element.From != r.text.decoder {
		return err
	}
	return r.text.skipElements(func(ahead []byte) (int, error) {
		if r.Rows%1024 == 0 && r.ctx.Err() != nil {
			return 0, r.ctx.Err()
		}
		return r.AddAlike(ahead)
	})
}
