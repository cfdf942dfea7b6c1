package clickstream

import (
	"bytes"
	"fmt"
	"time"
)

// Limits beyond which a file is taken to be in another format.
const (
	mostRejectedPercent = 5
	toleratedRejects    = 100
	mostDays            = 400
	// mostUnreadable lines at the start of a file make reading on pointless.
	mostUnreadable = 100_000
	// mostTitleLines may stand above a header.
	mostTitleLines = 10
)

// span is the time in which events are accepted.
type span struct {
	start, end time.Time
	isGiven    bool
}

// reading takes one file's lines to its splitter and its rejects.
type reading struct {
	*source
	splitter splitter
	rejects  rejects
	span     span

	accepted int64
	// hasEvents is set by the first line that parses. It settles the delimiter.
	hasEvents bool
	// doubtful lines come before any header or event. A header shows them to be its title.
	doubtful []doubtfulLine
}

type doubtfulLine struct {
	number  int64
	text    []byte
	flaw    *flaw
	isShort bool
}

func (r *reading) rowsRead() int64 { return r.accepted + r.rejects.count }

// run reads to the end. An error means that the file is refused.
func (r *reading) run() error {
	l := newLayout()
	outside := fmt.Sprintf("lies outside the window from %s to %s (--window-start, --window-end)",
		r.span.start.In(r.splitter.zone).Format(time.DateTime), r.span.end.In(r.splitter.zone).Format(time.DateTime))
	start, end := ceilSecond(r.span.start), ceilSecond(r.span.end)

	for number := int64(1); r.lines.Scan(); number++ {
		line := r.lines.Bytes()
		if !r.hasEvents {
			l.adoptDelimiter(line)
		}
		if l.cut(line); len(l.cells) == 0 {
			continue
		}
		e, f := l.parse()
		if f == nil {
			r.hasEvents = true
			if e.ts < start || e.ts >= end {
				f = l.flawIn(timestamp, outside)
			}
		}
		var err error
		if f == nil {
			err = r.accept(e)
		} else {
			err = r.reject(l, number, line, f)
		}
		if err != nil {
			return err
		}
	}
	return r.finish()
}

func ceilSecond(t time.Time) int64 { return t.Add(time.Second - 1).Unix() }

func (r *reading) accept(e event) error {
	r.accepted++
	err := r.splitter.add(e)
	if len(r.splitter.days) > mostDays && !r.span.isGiven {
		return fmt.Errorf("it has events on over %d different days, so ts may not be seconds since 1970; if it is, give --window-start and --window-end", mostDays)
	}
	return err
}

func (r *reading) reject(l *layout, number int64, line []byte, f *flaw) error {
	isEarly := !r.hasEvents && number <= mostTitleLines
	if _, isNumber := parseInt(l.cells[0]); !isNumber {
		if isHeader, err := l.adoptHeader(isEarly); err != nil {
			return err
		} else if isHeader {
			return r.settleDoubtful(true)
		}
	}
	if r.isUnterminated && r.hasEvents && (len(l.cells) < l.width || f.field == "ts" && len(f.value) < 10) {
		f.reason = "the file ends in the middle of this line"
	}
	if isEarly {
		if !bytes.HasPrefix(line, []byte("sep=")) { // Excel's hint at the delimiter.
			r.doubtful = append(r.doubtful, doubtfulLine{number, bytes.Clone(line), f, len(l.cells) < columnCount})
		}
		return nil
	}
	if !r.hasEvents && r.rejects.count >= mostUnreadable {
		return r.rejects.refusal(r.rowsRead())
	}
	if err := r.settleDoubtful(false); err != nil {
		return err
	}
	return r.rejects.add(number, line, f)
}

func (r *reading) settleDoubtful(areAboveHeader bool) error {
	for _, d := range r.doubtful {
		if areAboveHeader && d.isShort && !r.hasEvents {
			continue
		}
		if err := r.rejects.add(d.number, d.text, d.flaw); err != nil {
			return err
		}
	}
	r.doubtful = nil
	return nil
}

func (r *reading) finish() error {
	if err := r.err(); err != nil {
		return err
	}
	if err := r.settleDoubtful(false); err != nil {
		return err
	}
	rejected := r.rejects.count
	if rejected > 0 && !r.hasEvents || rejected > toleratedRejects && rejected*100 > r.rowsRead()*mostRejectedPercent {
		return r.rejects.refusal(r.rowsRead())
	}
	return r.splitter.flush()
}
