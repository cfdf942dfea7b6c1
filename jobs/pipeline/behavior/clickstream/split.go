package clickstream

import (
	"encoding/binary"
	"time"
)

const (
	// batchBytes is enough to make a COPY's round trip negligible.
	batchBytes = 2 << 20
	// queuedBatches keeps the server busy between the bursts in which days fill up together.
	queuedBatches = 10
	// mostBuffered bounds the memory of a file with very many days.
	mostBuffered = 32 << 20
	// mostListed is as many events as ods.mark_behavior_file makes keys of.
	mostListed = 10_000

	copyColumns = "user_id, item_id, category_id, ts, dt, file_id, behavior_type"
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	copyTrailer = "\xff\xff"
)

// batch is some of one day's rows, in COPY's binary format.
type batch struct {
	date time.Time
	data []byte
}

// day is what a file has shown of one day. It gives a row of ods.ods_behavior_file_day.
type day struct {
	Date    time.Time `json:"dt"`
	Rows    int64     `json:"row_count"`
	FirstTS int64     `json:"first_ts"`
	LastTS  int64     `json:"last_ts"`

	// The ids of those of its events that are among the file's first mostListed. They spare a search of ODS.
	UserIDs []int64 `json:"user_ids"`
	ItemIDs []int64 `json:"item_ids"`

	buffer []byte
}

// splitter sorts events into batches by day.
type splitter struct {
	fileID   int32
	zone     *time.Location
	dayStart time.Duration
	send     func(batch) error
	// spare holds the buffers of full batches that have been copied.
	spare chan []byte

	days     map[int64]*day
	buffered int
	listed   int

	// offset turns the times in [from, to) into the wall clock's.
	offset, from, to int64
	// begun is the day that held just before from. It goes on if the clocks were put back to before its start.
	begun int64
}

// dayNumber counts business days from 1970, as etl.business_day has them.
func (s *splitter) dayNumber(ts int64) int64 {
	if ts < s.from || ts >= s.to {
		moment := time.Unix(ts, 0).In(s.zone)
		_, offset := moment.Zone()
		from, to := moment.ZoneBounds()
		s.offset, s.from, s.to = int64(offset), from.Unix(), to.Unix()
		if to.IsZero() {
			s.to = 1 << 62
		}
		_, earlierOffset := from.Add(-time.Second).In(s.zone).Zone()
		s.begun = s.wallClockDay(s.from - 1 + int64(earlierOffset))
	}
	return max(s.wallClockDay(ts+s.offset), s.begun)
}

func (s *splitter) wallClockDay(wallClock int64) int64 {
	seconds := wallClock - int64(s.dayStart/time.Second)
	if seconds < 0 {
		seconds -= 86399
	}
	return seconds / 86400
}

//nolint:gosec // The conversions keep the bits, as the format wants.
func (s *splitter) add(e event) error {
	const daysTo2000 = 10957 // PostgreSQL counts from there.
	number := s.dayNumber(e.ts)
	d := s.days[number]
	if d == nil {
		d = &day{Date: time.Unix(number*86400, 0).UTC(), FirstTS: e.ts, LastTS: e.ts}
		s.days[number] = d
	}
	d.Rows, d.FirstTS, d.LastTS = d.Rows+1, min(d.FirstTS, e.ts), max(d.LastTS, e.ts)
	if s.listed < mostListed {
		s.listed++
		d.UserIDs, d.ItemIDs = append(d.UserIDs, e.user), append(d.ItemIDs, e.item)
	}

	big := binary.BigEndian
	row := big.AppendUint16(d.buffer, 7)
	for _, n := range [...]int64{e.user, e.item, e.category, e.ts} {
		row = big.AppendUint64(big.AppendUint32(row, 8), uint64(n))
	}
	row = big.AppendUint32(big.AppendUint32(row, 4), uint32(number-daysTo2000))
	row = big.AppendUint32(big.AppendUint32(row, 4), uint32(s.fileID))
	row = append(big.AppendUint32(row, uint32(len(e.behavior))), e.behavior...)
	s.buffered += cap(row) - cap(d.buffer)
	d.buffer = row

	switch {
	case len(d.buffer) >= batchBytes:
		err := s.flushDay(d)
		select {
		case d.buffer = <-s.spare:
			s.buffered += cap(d.buffer)
		default:
		}
		return err
	case s.buffered >= mostBuffered:
		return s.flush()
	}
	return nil
}

func (s *splitter) flush() error {
	for _, d := range s.days {
		if err := s.flushDay(d); err != nil {
			return err
		}
	}
	return nil
}

func (s *splitter) flushDay(d *day) error {
	data := d.buffer
	d.buffer = nil
	s.buffered -= cap(data)
	if len(data) == 0 {
		return nil
	}
	return s.send(batch{d.Date, data})
}
